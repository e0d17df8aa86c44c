defaults:
  institutions: ["United Nations (UN)", "UN DESA Population Division"]
  keywords: [demographics]
  parameters:
    location: {description: "One country or area as a two- or three-letter ISO code or an M49 number: US, USA or 840.", kind: country_iso2}
    start_year: {description: "First year, YYYY. Omit to start five years ago.", kind: start_year}
    end_year: {description: "Last year, YYYY. Omit to end with this year.", kind: end_year}
operations:
  un_population_age_structure:
    summary: "A country's population by age group, with dependency ratios (UN)"
    description: "Four World Population Prospects 2024 indicators in one list, told apart by indicatorId: people by sex and five-year age group (46), and the child (83), old-age (84) and total (86) dependency ratios."
    keywords: [age structure, age groups, dependency ratio, ageing, aging population, elderly, old-age dependency]
    questions: ["Age structure of <country>", "Old-age dependency ratio in <country>", "How fast is <country> ageing?"]
    returns: {evidence: catalog, covers: history}
  un_population_fertility:
    summary: "Births per woman in a country (UN)"
    description: "The total fertility rate, the children that a woman has in her lifetime on average, as five-year averages from World Population Prospects 2024."
    keywords: [fertility rate, TFR, births per woman, children per woman, birth rate, replacement rate]
    questions: ["What is the fertility rate in <country>?", "How many children do women have in <country>?", "Is <country> below replacement fertility?"]
    returns: {evidence: catalog, covers: history}
  un_population_indicators:
    summary: "The UN Population Division's indicators and their ids"
    description: "86 indicators of the population and urbanization prospects, with units and the dimensions each is split by. Rely on `id`: short names repeat between revisions."
    weight: lookup
    keywords: [indicator ids, catalog, units, WPP]
    questions: ["Which demographic indicators does the UN publish?", "Meaning of a UN population indicator id"]
  un_population_locations:
    summary: "Countries and regions in UN population data, with M49 codes"
    description: "300 locations with M49 numbers and, where they exist, ISO codes: countries, regions, income groups and the world (900). They are the values for `location` in un_population_population and its siblings."
    weight: lookup
    worldwide: true
    keywords: [M49, location codes, country codes, regional aggregates]
    questions: ["What is the M49 code of <country>?", "UN codes for regions and income groups"]
  un_population_migration:
    summary: "Net migration of a country (UN)"
    description: "Arrivals minus departures, from World Population Prospects 2024; a positive number means that more people came than left. The two flows are not given separately."
    keywords: [net migration, immigration, emigration, migrants, migration balance]
    questions: ["Net migration of <country>", "Are more people moving to <country> than leaving?", "Immigration balance of <country> since <year>"]
    returns: {evidence: catalog, covers: history}
  un_population_mortality:
    summary: "A country's life expectancy with infant and under-5 mortality (UN)"
    description: "Three World Population Prospects 2024 indicators in one list, each row tagged with its id: life expectancy at birth (61), infant mortality (22) and mortality under five (24)."
    keywords: [life expectancy, infant mortality, under-five mortality, child mortality, longevity]
    questions: ["UN life expectancy estimate for <country>", "Infant and child mortality in <country>", "Mortality indicators of <country> since <year>"]
    returns: {evidence: catalog, covers: history}
  un_population_population:
    summary: "Population of any country, region or the world (UN)"
    description: "The mid-year population of one place by sex, from World Population Prospects 2024, for the last five years unless years are given. For decades ahead use un_population_projections."
    weight: usual
    keywords: [population, inhabitants, how many people, residents, total population, world population, WPP]
    questions: ["What is the population of <country>?", "How many people live in <country>?", "<country> population in <year>", "Number of men and women in <country>", "Is the population of <country> growing?", "UN population estimate for <country>", "How many people are there in the world?", "Population of <country>"]
    parameters:
      location: {description: "One country as a two- or three-letter ISO code or an M49 number (US, USA or 840), or an aggregate from un_population_locations, such as 900 for the world."}
    returns: {evidence: catalog, covers: history}
  un_population_projections:
    summary: "A country's projected population up to 2100 (UN)"
    description: "Future population under one scenario of World Population Prospects 2024, the medium one by default. Without years it runs from five years ago to fifty years ahead."
    keywords: [population projection, population forecast, future population, "2050", "2100", peak population, medium variant, will population fall, will population reach]
    questions: ["What will the population of <country> be in 2050?", "When will <country>'s population peak?", "Population forecast for <country> to 2100", "Zero migration population scenario for <country>", "How many people will <country> have in <year>?"]
    parameters:
      end_year: {description: "Last year, YYYY, up to 2100. Omit to end fifty years from now."}
      variant: {description: "Scenario: 1 low, 2 high, 3 constant fertility, 4 medium, 5 instant replacement, 6 zero migration, 7 constant mortality, 8 no change, 9 momentum.", values: {"1": [low variant, low scenario], "2": [high variant, high scenario], "3": [constant fertility], "4": [medium variant], "5": [instant replacement], "6": [zero migration, no migration], "7": [constant mortality], "8": [no change variant], "9": [momentum variant]}}
    returns: {evidence: catalog, order: upcoming}
  un_population_sources:
    summary: "Editions of the UN population datasets, with citations"
    description: "31 current and past revisions from the UN Population Division, each with the wording to cite it by."
    weight: lookup
    keywords: [citation, revisions, data sources, World Population Prospects]
    questions: ["How do I cite World Population Prospects?", "Which revisions of UN population data exist?"]
  un_population_urbanization:
    summary: "Urban and rural population of a country, 1950 to 2050 (UN)"
    description: "Two World Urbanization Prospects 2025 indicators: population by degree of urbanization (id 87), and by the country's own definition of urban (id 91)."
    keywords: [urbanization, urbanisation, urban population, rural population, city dwellers, countryside]
    questions: ["How urbanized is <country>?", "Urban versus rural population in <country>", "How many people in <country> live in cities?"]
    returns: {evidence: catalog, covers: {span: history, since: 1950}}
