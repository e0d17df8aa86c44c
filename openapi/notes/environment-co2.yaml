defaults:
  institutions: ["Our World in Data (OWID)", "Global Carbon Project (GCP)"]
  keywords: [CO2, emissions]
  parameters:
    iso3: {description: "Three-letter ISO country code, such as IND.", kind: country_iso3}
    start_year: {description: "First year of the series.", kind: start_year}
    end_year: {description: "Last year of the series; the newest when unset.", kind: end_year}
operations:
  environment_co2_catalog:
    summary: "Countries, regions, years and metric names of the OWID emissions data"
    description: "What the dataset covers, with the exact spelling of each metric and of the regions that environment_co2_region_region accepts."
    weight: lookup
    keywords: [coverage, metric names, region names, entities]
    questions: ["Which regions does the OWID CO2 data cover?", "list of emission metric names"]
  environment_co2_codebook:
    summary: "Meaning, unit and source of each OWID emissions metric"
    description: "The dictionary of the dataset's columns, whose names go to environment_co2_country_iso3_metric and environment_co2_top."
    weight: lookup
    keywords: [codebook, data dictionary, units, definitions, methodology]
    questions: ["What unit is an OWID CO2 metric in?", "definitions of the emission columns"]
  environment_co2_country_iso3:
    summary: "Every greenhouse gas measure of one country, year by year"
    description: "All of the some 76 yearly columns: CO2 by source, consumption-based and cumulative CO2, methane, nitrous oxide, warming caused, population, GDP and energy. The record can reach back to 1750, so set start_year; for a single measure use environment_co2_country_iso3_metric."
    weight: usual
    keywords: [carbon emissions, greenhouse gases, GHG, carbon dioxide, carbon footprint, emissions profile, primary energy]
    questions: ["greenhouse gas emissions of <country>", "<country> carbon footprint", "full emissions profile of <country>", "all greenhouse gases for <country> since <year>", "How much does <country> pollute the climate?", "<country> emissions, energy and GDP together"]
    returns: {evidence: catalog, covers: {span: history, since: 1750}}
  environment_co2_country_iso3_metric:
    summary: "One emissions measure of a country by year: CO2, per person, methane and others"
    description: "A compact list of years and values for one metric, naming its original source. environment_co2_codebook gives every metric and its unit."
    weight: usual
    keywords: [carbon dioxide, carbon emissions, per capita, methane, nitrous oxide, cumulative, consumption-based, emissions trend]
    questions: ["How much CO2 does <country> emit?", "CO2 emissions per capita in <country>", "<country> methane emissions over time", "Are the carbon emissions of <country> falling?", "<country> share of global CO2", "<country> CO2 emissions since <year>"]
    parameters:
      metric: {description: "An exact column name from environment_co2_codebook, such as co2, co2_per_capita, consumption_co2, cumulative_co2, share_global_co2, methane, nitrous_oxide, temperature_change_from_co2.", values: {co2: [CO2, carbon dioxide, carbon emissions], co2_per_capita: [CO2 per capita, CO2 emissions per capita, per capita CO2, carbon emissions per capita, CO2 per person, CO2 emissions per person], consumption_co2: [consumption-based CO2, consumption-based emissions], cumulative_co2: [cumulative CO2, cumulative emissions], share_global_co2: [share of global CO2, share of global emissions], methane: [methane, CH4], nitrous_oxide: [nitrous oxide, N2O], temperature_change_from_co2: [warming from CO2, temperature change from CO2]}}
    returns:
      evidence: catalog
      columns: {year: date, value: number}
      time: year
      order: time
      figures: [value]
      covers: {span: history, since: 1750}
  environment_co2_region_region:
    summary: "Yearly emissions of a continent, the EU, the OECD or an income group"
    description: "Every column for one aggregate, international aviation and shipping included. There is no year filter, so the reply is large."
    keywords: [continent, regional emissions, income group, international aviation, international shipping, greenhouse gases]
    questions: ["CO2 emissions of the European Union", "How much does Africa emit?", "emissions from international aviation", "carbon output of high-income countries"]
    parameters:
      region: {description: "A name spelled and capitalised as in environment_co2_catalog, such as Asia, European Union (27), High-income countries or International shipping.", values: {Africa: [Africa], Asia: [Asia], Europe: [Europe], North America: [North America], South America: [South America], Oceania: [Oceania], "European Union (27)": [European Union, EU, EU27], High-income countries: [high-income countries, rich countries], International aviation: [international aviation], International shipping: [international shipping]}}
  environment_co2_sources_iso3:
    summary: "A country's CO2 split into coal, oil, gas, cement, flaring and land use"
    description: "Million tonnes a year from each source, from the Global Carbon Budget, starting in 1850. Land-use change is negative where forests absorb more than is released."
    keywords: [by fuel, by source, coal emissions, oil, gas flaring, cement, land-use change, fossil fuels]
    questions: ["Where do the CO2 emissions of <country> come from?", "CO2 from coal in <country>", "<country> emissions by fuel"]
    returns:
      evidence: catalog
      units: [{of: emissions, unit: millions of tonnes of CO2 a year}]
      covers: {span: history, since: 1850}
  environment_co2_temperature_contribution_iso3:
    summary: "How many degrees of global warming a country has caused"
    description: "The warming in Celsius due to a country's CO2, methane, nitrous oxide and all gases, and its percentage of the total, from about 1851 (Jones et al.). These are not temperatures in that country."
    keywords: [contribution to warming, historical responsibility, global warming, degrees, climate change]
    questions: ["How much has <country> contributed to global warming?", "<country> share of warming", "historical climate responsibility of <country>"]
    returns:
      evidence: catalog
      units: [{of: contributions, unit: degrees C of warming}]
      covers: {span: history, since: 1851}
  environment_co2_top:
    summary: "Largest emitters in a year, by total, per person or another metric"
    description: "Countries ranked from the highest value down, for one metric and one year, which must be given."
    weight: usual
    worldwide: true
    keywords: [top emitters, biggest polluters, ranking, largest, highest per capita, by country]
    questions: ["Which countries emit the most CO2?", "top 10 carbon emitters in <year>", "highest CO2 per capita", "Who are the biggest polluters?", "largest methane emitters", "top emitting countries", "rank countries by cumulative emissions"]
    parameters:
      metric: {description: "A column name from environment_co2_codebook, such as co2, co2_per_capita, cumulative_co2, methane, temperature_change_from_co2.", values: {co2: [CO2, carbon dioxide], co2_per_capita: [CO2 per capita, CO2 emissions per capita, per capita CO2, emissions per capita, CO2 per person], consumption_co2: [consumption-based CO2], cumulative_co2: [cumulative CO2, cumulative emissions], share_global_co2: [share of global CO2], methane: [methane, CH4], nitrous_oxide: [nitrous oxide, N2O], temperature_change_from_co2: [warming from CO2]}}
      year: {description: "The year to rank, such as 2022.", kind: year, years_behind: 3}
      limit: {description: "How many places of the ranking to return.", kind: count}
      include_aggregates: {description: "true ranks regions and income groups among the countries."}
    returns: {evidence: catalog, order: ranked, covers: {span: history, since: 1750}}
  environment_co2_world:
    summary: "Global CO2 and greenhouse gas emissions, year by year"
    description: "Every column for the world as a whole: CO2 in total and by source, cumulative CO2, methane, nitrous oxide, warming and energy. It starts in 1750 unless start_year is set. These are emissions, not the concentration in the air."
    keywords: [global emissions, world total, greenhouse gases, carbon dioxide, worldwide, planet]
    questions: ["How much CO2 does the world emit?", "global emissions since <year>", "Are worldwide greenhouse gases still rising?"]
    returns: {evidence: catalog, covers: {span: history, since: 1750}}
