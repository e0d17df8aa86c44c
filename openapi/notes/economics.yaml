defaults:
  keywords: [economic indicators]
  parameters:
    country: {description: "Country as a hyphenated slug such as united-states, or as a two- or three-letter ISO code.", kind: country_iso2}
    Related: {description: "Optional filter on related items, such as similar."}
operations:
  economics_countries_overview:
    summary: "Matrix of economic indicators with countries side by side"
    description: "A cross-country overview table of economic indicators. For a single country use economics_country_overview."
    worldwide: true
    keywords: [country matrix, world economies, compare economies, global overview, league table]
    questions: ["Show the world's economies side by side", "Economic indicator matrix for all countries", "Global economic overview table"]
  economics_country_overview:
    summary: "Overview table of one country's economic indicators"
    description: "The indicator overview of a single country. economics_country_section goes into one theme; macro_country_profile gives the headline figures."
    keywords: [country overview, economy at a glance, indicator table, economic statistics]
    questions: ["List the economic indicators of <country>", "<country> indicator overview", "Economic statistics for <country>"]
  economics_country_section:
    summary: "One country's indicators on a theme: GDP, labour, prices, trade, housing and more"
    description: "The indicators of a single country within one of ten themes. For a time series of one named indicator use macro_indicators."
    keywords: [indicator group, theme, sector indicators, economic section]
    questions: ["Housing indicators for <country>", "How is the labour market in <country>?", "<country> business indicators", "Consumer statistics of <country>"]
    parameters:
      section: {description: "The theme to return.", values: {gdp: [GDP, gross domestic product], labour: [labour, labor, labour market, labor market, job market], prices: [prices, price indicators], health: [health, healthcare], money: [money, monetary indicators], trade: [trade, foreign trade], government: [government, public finances], business: [business], consumer: [consumer indicators, consumer statistics, consumers], housing: [housing, real estate, property market]}}
