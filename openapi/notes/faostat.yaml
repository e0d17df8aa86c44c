defaults:
  institutions: ["Food and Agriculture Organization (FAO)", "FAOSTAT"]
  keywords: [agriculture]
  parameters:
    area: {description: "Numeric M49 code of a country or region, such as 840 for the US or 156 for China; faostat_codes_dimension_domain lists the codes.", kind: country_m49}
    year: {description: "One year, such as 2023, or a span written 2020:2024.", kind: year}
    item: {description: "Comma list of item codes, such as 15 for wheat or 27 for rice; faostat_codes_dimension_domain lists the rest.", list: true, values: {"15": [wheat], "27": [rice]}}
    domain: {description: "Dataset code from faostat_catalog, such as QCL (production), TCL (trade), PP (prices), FBS (food balances), FS (food security), RL (land), GT (emissions) or OA (population).", values: {QCL: [QCL, crop production, livestock production], TCL: [TCL, agricultural trade], PP: [producer prices], FBS: [FBS, food balances], FS: [food security], RL: [land use], GT: [agrifood emissions], OA: [population]}}
operations:
  faostat_catalog:
    summary: "The 77 FAOSTAT datasets and their codes"
    description: "All FAOSTAT domains, in 17 groups. Their codes go to faostat_data_domain."
    weight: lookup
    keywords: [domains, datasets, list, domain codes]
    questions: ["What data does FAOSTAT have?", "FAO dataset codes"]
  faostat_codes_dimension_domain:
    summary: "Country, item or element codes of a FAOSTAT dataset"
    description: "The valid codes along one dimension of a domain, for the filters of the other FAOSTAT operations."
    weight: lookup
    keywords: [item codes, area codes, element codes, code list]
    questions: ["What is the FAO item code for <crop>?", "FAOSTAT area codes"]
    parameters:
      dimension: {description: "Name of the dimension, such as area; faostat_domain_code shows those of a domain."}
  faostat_data_domain:
    summary: "Query any FAOSTAT dataset by country, item, element and year"
    description: "Rows from any of the 77 domains, for over 245 countries and as far back as 1961. Use it for yields and for domains that have no operation of their own."
    keywords: [crop yield, any domain, raw query, element, farm statistics]
    questions: ["wheat yield in <country>", "query a FAOSTAT domain", "FAO data for an item and element code"]
    parameters:
      element: {description: "Code of the measure, such as 5510 for production or 5419 for yield.", values: {"5510": [production quantity], "5419": [yield]}}
      limit: {description: "How many rows to return.", kind: count}
    returns:
      evidence: client
      covers: {span: history, since: 1961}
      paging: {size: limit}
      caveats: ["Check each row's unit before converting."]
  faostat_domain_code:
    summary: "Dimensions and filters of one FAOSTAT dataset"
    description: "How a domain is laid out, as a step towards its area, item and element codes."
    weight: lookup
    keywords: [dimensions, structure, metadata, filters]
    questions: ["Which dimensions does a FAOSTAT domain have?", "structure of the QCL dataset"]
    parameters:
      code: {description: "Dataset code from faostat_catalog, such as QCL.", values: {QCL: [QCL, crop production], TCL: [TCL, agricultural trade], PP: [producer prices], FBS: [FBS, food balances], FS: [food security], RL: [land use], GT: [agrifood emissions], OA: [population]}}
  faostat_emissions:
    summary: "Greenhouse gases from a country's farming and food system (FAO)"
    description: "Yearly agrifood emissions from crops, animals, energy use and forests, in FAOSTAT domain GT."
    keywords: [agricultural emissions, livestock emissions, agrifood, greenhouse gas, farm methane]
    questions: ["How much does farming emit in <country>?", "livestock greenhouse gases in <country>", "food system emissions by year"]
    returns: {evidence: catalog, covers: history}
  faostat_food_balance:
    summary: "A country's food supply and its uses, in total and per person (FAO)"
    description: "Food balance sheets since 2010, in FAOSTAT domain FBS: how much of each food is on hand and where it goes."
    keywords: [food balance sheet, food supply, food consumption, per capita availability, diet]
    questions: ["How much food is available per person in <country>?", "food balance sheet of <country>", "What do people in <country> eat?"]
    parameters:
      item: {description: "Comma list of item codes of domain FBS, such as 2501; faostat_codes_dimension_domain lists them.", values: {}}
    returns: {evidence: catalog, covers: {span: history, since: 2010}}
  faostat_food_security:
    summary: "Hunger, food insecurity and stunting in a country (FAO)"
    description: "FAO's yearly food security indicators, in FAOSTAT domain FS."
    keywords: [hunger, undernourishment, food insecurity, malnutrition, stunting, food security]
    questions: ["How many people go hungry in <country>?", "undernourishment in <country>", "food insecurity indicators for <country>"]
    returns: {evidence: catalog, covers: history}
  faostat_land_use:
    summary: "Farmland, cropland and forest area of a country (FAO)"
    description: "Yearly area of agricultural and arable land, permanent crops and forest, in FAOSTAT domain RL."
    keywords: [land use, arable land, farmland, cropland, forest area, permanent crops]
    questions: ["How much arable land does <country> have?", "forest area of <country> over time", "agricultural land in <country>"]
    returns: {evidence: catalog, covers: history}
  faostat_population:
    summary: "Yearly population estimates as held in FAOSTAT"
    description: "Population by country and year, in FAOSTAT domain OA."
    weight: niche
    keywords: [population, inhabitants, annual estimates, demographics]
    questions: ["FAO population estimate for <country>", "FAOSTAT population series"]
    returns: {evidence: catalog, covers: history}
  faostat_prices:
    summary: "Yearly prices that farmers in a country receive for their products (FAO)"
    description: "Producer prices by country, item and year, in FAOSTAT domain PP. For world market prices use commodities_prices."
    keywords: [agricultural producer prices, farm gate price, crop prices, farmers]
    questions: ["What are farmers paid for wheat in <country>?", "FAO producer prices for <country>", "farm price of rice in <country>"]
    returns: {evidence: catalog, covers: history}
  faostat_production:
    summary: "How much of each crop and animal product a country produces (FAO)"
    description: "Yearly output for over 245 countries, in FAOSTAT domain QCL. Narrow it by area, item and year; for yields use faostat_data_domain."
    weight: usual
    worldwide: true
    keywords: [crop production, harvest, livestock, farm output, cereals, meat, milk, grown, producer, largest producer, produce, crops]
    questions: ["How much wheat does <country> produce?", "rice production in <country>", "<country> harvest in <year>", "What crops does <country> grow?", "livestock output of <country>", "agricultural production statistics", "Who is the leading producer of <commodity>?", "Which country grows the most <commodity>?"]
    returns:
      evidence: client
      rows: records
      covers: {span: history, since: 1961}
      caveats: ["Area, yield and production are mixed, each with its own unit, and the newest year is about two years back."]
  faostat_trade:
    summary: "A country's imports and exports of crops and animal products (FAO)"
    description: "Yearly farm trade by item, in FAOSTAT domain TCL."
    keywords: [agricultural exports, food imports, grain exports, farm trade, livestock trade]
    questions: ["How much wheat does <country> export?", "rice imports of <country>", "<country> agricultural trade in <year>"]
    returns: {evidence: catalog, covers: history}
