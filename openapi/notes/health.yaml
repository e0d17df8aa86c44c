defaults:
  institutions: ["World Health Organization (WHO)"]
  keywords: [Global Health Observatory, GHO]
  parameters:
    code: {description: "WHO indicator code from health_who_search, such as WHOSIS_000001 (life expectancy at birth) or MDG_0000000007 (under-5 mortality).", values: {WHOSIS_000001: [life expectancy, lifespan, live longest], MDG_0000000007: [under-5 mortality, under-five mortality, child mortality]}}
    limit: {description: "The most rows to return.", kind: count}
    offset: {description: "How many rows to skip.", kind: offset}
operations:
  health_who_countries:
    summary: "Countries and territories in WHO data, with codes and WHO regions"
    description: "239 places, each with its code and WHO region (AFR, AMR, EMR, EUR, SEAR or WPR). Codes are ISO-3 apart from a few marked standard_iso=false, such as XKX for Kosovo and CHI for the Channel Islands."
    weight: lookup
    worldwide: true
    keywords: [country codes, member states, WHO regions, territories]
    questions: ["Which WHO region is <country> in?", "Country codes used by the Global Health Observatory"]
  health_who_data_code:
    summary: "One WHO health indicator over time, by country, sex and age"
    description: "Rows of one Global Health Observatory indicator: place, year, up to three breakdowns (Dim1 to Dim3), the number with its low and high bounds, and a display text. Find the code with health_who_search, and decode breakdowns with health_who_dimension_code_values. For just the newest value use health_who_latest_code."
    weight: usual
    worldwide: true
    keywords: [health statistics, health indicator, public health, disease data, mortality, life expectancy, by sex, by age, obesity, HIV, smoking, anaemia, tuberculosis, malaria, prevalence]
    questions: ["WHO health data for <country> over time", "Under-5 mortality in <country> since <year>", "Female life expectancy in <country> according to WHO", "Get a WHO indicator by its code", "Child mortality trend in the WHO African region", "Health indicator broken down by sex and age"]
    parameters:
      code: {description: "Global Health Observatory indicator code, such as WHOSIS_000001 (life expectancy at birth) or MDG_0000000007 (under-5 mortality)."}
      country: {description: "Three-letter ISO country code, such as USA. Omit for every country along with regional and world totals.", kind: country_iso3}
      year_start: {description: "First year to include.", kind: start_year}
      year_end: {description: "Last year to include.", kind: end_year}
      sex: {description: "both, female, male or all, or one of the codes SEX_BTSX, SEX_FMLE, SEX_MLE, SEX_NOA.", values: {both: [both sexes], female: [female, women, girls], male: [male, men, boys]}}
      age_group: {description: "A code of the AGEGROUP dimension, such as AGEGROUP_YEARSUNDER5. It is matched against Dim2."}
      region: {description: "WHO region: AFR, AMR, EMR, EUR, SEAR or WPR.", values: {AFR: [African region], AMR: [Americas], EMR: [Eastern Mediterranean], EUR: [European region], SEAR: [South-East Asia region], WPR: [Western Pacific]}}
    returns:
      evidence: catalog
      columns: {SpatialDim: text, TimeDim: date, Dim1: text, NumericValue: number, Low: number, High: number, Value: text}
      time: TimeDim
      order: time
      figures: [NumericValue]
      covers: history
      paging: offset
      caveats: [{when: {sex: ""}, text: "Rows for each sex and for both are mixed; Dim1 to Dim3 tell them apart."}]
  health_who_dimension_code_values:
    summary: "Codes and labels within one WHO breakdown dimension"
    description: "Every value of a dimension, with its title and any parent. It explains the Dim1 to Dim3 codes in replies of health_who_data_code."
    weight: lookup
    keywords: [dimension values, age group codes, decode, code list]
    questions: ["Which age group codes does WHO use?", "Decode a Dim1 value in WHO data"]
    parameters:
      code: {description: "Dimension code from health_who_dimensions, such as COUNTRY, REGION, SEX, AGEGROUP or WEALTHQUINTILE.", values: {COUNTRY: [country dimension], REGION: [regions], SEX: [sex, gender], AGEGROUP: [age group, age bands], WEALTHQUINTILE: [wealth quintile]}}
  health_who_dimensions:
    summary: "The dimensions by which WHO indicators are broken down"
    description: "185 dimensions: geographic, demographic, and those peculiar to one indicator. health_who_dimension_code_values lists the values of each."
    weight: lookup
    keywords: [dimensions, breakdowns, disaggregation, dimension codes]
    questions: ["How can WHO data be broken down?", "List GHO dimensions"]
  health_who_indicators:
    summary: "Page through WHO's health indicators, by theme or name"
    description: "Codes and English names of 3,057 indicators, for use with health_who_data_code. Rows with is_alias=true are old names that point to another indicator."
    weight: lookup
    keywords: [indicator list, indicator codes, catalog, by theme]
    questions: ["Which WHO indicators cover tobacco?", "Browse the WHO indicator list"]
    parameters:
      theme: {description: "Theme from health_who_themes, such as hiv, tb, ncd, tobacco, immunization or sdg.", values: {hiv: [HIV, AIDS], tb: [tuberculosis, TB], ncd: [noncommunicable diseases, NCD], tobacco: [tobacco, smoking], immunization: [immunization, vaccination], sdg: [SDG, sustainable development goals]}}
      q: {description: "Text that the indicator's name must contain. Case matters.", kind: text}
    returns: {evidence: catalog, paging: offset}
  health_who_indicators_code:
    summary: "Name and theme of one WHO indicator code"
    description: "Says what a code stands for: its English name and a theme inferred from its prefix. It holds no figures; those are in health_who_data_code."
    weight: lookup
    keywords: [indicator name, metadata, code meaning, definition]
    questions: ["What is WHO indicator WHOSIS_000001?", "Name behind a GHO code"]
  health_who_latest_code:
    summary: "Newest value of a WHO health indicator in each country"
    description: "The most recent figure for every country, or for one, so years can differ between countries. Only rows for both sexes together count; for an indicator that has none, use health_who_data_code."
    worldwide: true
    keywords: [latest value, current, by country, health indicator, life expectancy, child mortality]
    questions: ["Latest WHO life expectancy for <country>", "Most recent under-5 mortality in every country", "Current value of a WHO indicator by country"]
    parameters:
      country: {description: "Three-letter ISO country code, such as USA. Omit for all countries.", kind: country_iso3}
    returns:
      evidence: catalog
      columns: {SpatialDim: text, TimeDim: date, Dim1: text, NumericValue: number, Low: number, High: number, Value: text}
      figures: [NumericValue]
      covers: latest
  health_who_rankings_code:
    summary: "Countries ranked on a WHO health indicator in one year"
    description: "The highest or lowest countries on one indicator in a given year, using the figures for both sexes together."
    keywords: [ranking, top countries, highest, lowest, healthiest countries, league table]
    questions: ["Which countries had the highest life expectancy in <year>?", "Lowest child mortality in <year>", "Rank countries on a WHO indicator"]
    parameters:
      year: {description: "The year to rank.", kind: year, years_behind: 4}
      limit: {description: "How many countries to return."}
      order: {description: "desc puts the highest values first, asc the lowest.", values: {desc: [highest, longest], asc: [lowest, shortest]}}
    returns: {evidence: catalog, order: ranked, covers: history}
  health_who_search:
    summary: "Find a WHO health indicator's code from words in its name"
    description: "Indicators whose name contains the text, each with its code and theme. It is the first step for any disease or health topic; pass the code to health_who_data_code."
    weight: lookup
    keywords: [search, find indicator, indicator code, disease, health topic, HIV, tuberculosis, tobacco, immunization, disease, incidence, prevalence]
    questions: ["Does WHO have data on a disease?", "Find WHO indicators about mortality", "Search WHO indicators for a disease"]
    parameters:
      q: {description: "Text that the indicator's name must contain, such as mortality. It is matched as one piece and case matters.", kind: text}
      limit: {description: "The most matches to return."}
    returns:
      evidence: catalog
      caveats: ["The search tells upper case from lower case."]
  health_who_themes:
    summary: "Themes that group the WHO indicators"
    description: "The values for `theme` in health_who_indicators. Sugra derives them from code prefixes; they are not WHO's own."
    weight: lookup
    keywords: [themes, topics, categories, taxonomy]
    questions: ["Which health topics does the WHO data cover?", "Theme slugs for WHO indicators"]
