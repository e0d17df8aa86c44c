defaults:
  keywords: [country facts]
operations:
  countries_all:
    summary: "Basic facts on all 250 countries and territories in one list"
    description: "Every country and territory with its codes, capital, population, area, currencies, languages, time zones, coordinates, neighbours and flag. The reply is large: for one country use countries_code_code."
    worldwide: true
    keywords: [list of countries, territories, capitals, ISO country codes, flags, largest countries, most populous]
    questions: ["List every country in the world", "All countries with their capitals and ISO codes", "Which countries are biggest by area?"]
  countries_code_code:
    summary: "Facts on one country by ISO code: capital, population, area, languages, borders"
    description: "The reference record of a single country. With only a name, use countries_search_name; for population over time, worldbank_country_indicator."
    weight: usual
    keywords: [capital city, population, land area, official language, national currency, time zone, borders, neighbours, flag, ISO code, speak, spoken, currency, money, legal tender, monetary unit, local currency, currency used, currency name, capital, language, square kilometers, calling code, continent, seat of government, total area]
    questions: ["What is the capital of <country>?", "Which countries border <country>?", "What languages are spoken in <country>?", "What currency does <country> use?", "How big is <country>?", "How many people live in <country>?", "Flag of <country>", "What is the currency of <country>?", "What is the currency in <country> called?", "What currency is used in <country>?", "What kind of money do they use in <country>?", "Which currency do I need in <country>?", "What currency should I take to <country>?", "What money does <country> have?", "What currency is accepted in <country>?", "<country> currency", "What do you pay with in <country>?", "What language do they speak in <country>?", "What is the time zone of <country>?", "Where is <country> located?", "What is the name of the money in <country>?", "What's <country>'s currency?", "What is the currency of the <country>?", "What is <country> currency?", "Which continent is <country> in?"]
    parameters:
      code: {description: "ISO 3166-1 code with two letters (US), three letters (USA) or three digits (840).", kind: country_iso2}
  countries_currency_currency:
    summary: "Countries that use a given currency"
    description: "The countries where one currency is in use. It holds no exchange rates."
    worldwide: true
    keywords: [countries using currency, legal tender, currency users, shared currency, official currency, adopted, nations using, use the euro, use the dollar, use the franc, use the pound]
    questions: ["Which countries use <currency>?", "Where is <currency> the official money?", "Countries that pay in <currency>", "Which countries use the <currency>?", "Who uses the <currency>?", "Which country has the <currency>?", "Where is the <currency> used?", "Which nations pay with the <currency>?"]
    parameters:
      currency: {description: "ISO 4217 code such as USD or EUR, or a currency name such as yen.", kind: currency}
  countries_language_language:
    summary: "Countries where a given language is spoken"
    description: "The countries that list one language among theirs."
    keywords: [language, speaking countries, spoken, official language]
    questions: ["Which countries speak <language>?", "Where is <language> an official language?", "<language>-speaking nations", "Where do people speak <language>?"]
    parameters:
      language: {description: "Language name or code, such as spanish, russian or ara.", values: {english: [English], french: [French], portuguese: [Portuguese], german: [German], dutch: [Dutch], italian: [Italian], swahili: [Swahili], spanish: [Spanish language, speak Spanish, Spanish speaking], russian: [Russian language, speak Russian, Russian speaking], ara: [Arabic]}}
  countries_region_region:
    summary: "Countries of one continent"
    description: "The countries that belong to Africa, the Americas, Asia, Europe or Oceania."
    keywords: [continent, world region, countries in region, nations]
    questions: ["Which countries are in <region>?", "List the nations of a continent", "How many countries does <region> have?"]
    parameters:
      region: {description: "Africa, Americas, Asia, Europe or Oceania.", values: {Africa: [Africa, African], Americas: [Americas], Asia: [Asia, Asian], Europe: [Europe, European], Oceania: [Oceania]}}
  countries_search_name:
    summary: "Find a country by all or part of its name"
    description: "Reference records of the countries whose name contains the text; several may match. With an ISO code, countries_code_code is exact."
    keywords: [country lookup, country name, find country, ISO code for country]
    questions: ["Look up a country by name", "What is the ISO code of <country>?", "Countries whose name contains a word"]
    parameters:
      name: {description: "A country name or a piece of one, such as japan.", kind: country_name}
