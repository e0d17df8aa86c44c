defaults:
  institutions: ["European Central Bank (ECB)"]
  keywords: [forex, FX, currency]
  parameters:
    symbols: {description: "Comma list of upper-case ISO 4217 codes to keep, such as USD,GBP,JPY; every currency when left out.", kind: currency, list: true}
operations:
  forex_cbr:
    summary: "Latest Bank of Russia exchange rates against the ruble"
    description: "The Bank of Russia's newest rates, with RUB as the base. They include currencies that the ECB lacks: KZT, GEL, AZN, AMD, BYN, UZS, KGS and TJS."
    institutions: ["Bank of Russia (CBR)"]
    countries: ["RU"]
    keywords: [ruble, rouble, RUB, exchange rate, CIS currencies, tenge, lari, manat, dram, somoni]
    questions: ["What is the official ruble exchange rate?", "Dollar to rouble today", "Tenge against the ruble"]
    parameters:
      symbols: {description: "Array of ISO 4217 codes to keep, such as USD, EUR and KZT."}
    returns: {evidence: catalog, covers: latest}
  forex_cbr_date_str:
    summary: "Bank of Russia ruble exchange rates on a past date"
    description: "The Bank of Russia's rates for one day, with RUB as the base. A weekend or holiday gives the last rates published before it."
    institutions: ["Bank of Russia (CBR)"]
    countries: ["RU"]
    keywords: [ruble, rouble, RUB, historical exchange rate, past rate, CIS currencies]
    questions: ["What was the ruble rate on <date>?", "Dollar to rouble on a past day", "Historical official RUB rates"]
    parameters:
      date_str: {description: "The day, YYYY-MM-DD.", kind: date}
      symbols: {description: "Array of ISO 4217 codes to keep, such as USD, EUR and KZT."}
    returns: {evidence: catalog, covers: history}
  forex_convert:
    summary: "Convert an amount of money from one currency to another"
    description: "Converts at the ECB's daily reference rate, which is not a tradable quote. Each side must be the euro or one of about 30 currencies in forex_currencies; for any other use forex_rates."
    weight: top
    default_for: [currency]
    keywords: [convert, currency converter, conversion, exchange rate, currency pair, cross rate, exchange money, foreign exchange, calculator, dollars, euros, pounds, yen, equivalent, equals, worth, rate of exchange, conversion rate, money, price in]
    questions: ["Convert 100 <currency> to <currency>", "How much is 50 dollars in euros?", "<currency> to <currency> exchange rate", "How many yen do I get for a pound?", "What is 1000 <currency> worth in <currency>?", "Currency converter", "Change my money into <currency>", "<currency>/<currency>", "<currency> <currency> rate", "<currency> to <currency>", "What is the exchange rate between <currency> and <currency>?", "How many <currency> can I get for <amount> <currency>?", "<amount> <currency> equals how many <currency>?", "How much is the <currency> worth against the <currency>?", "What is the equivalent of <amount> <currency> in <currency>?", "How does the <currency> compare to the <currency>?", "What is the value of the <currency> in <currency>?", "How much is a <currency> worth in <country>?"]
    parameters:
      amount: {description: "Sum to convert; send 1 to get the plain rate.", kind: amount, customary: "1"}
      from: {description: "ISO 4217 code of the currency you have, such as USD. The euro or one of the roughly 30 currencies that the ECB quotes.", kind: currency}
      to: {description: "ISO 4217 code of the currency you want, such as EUR. The euro or one of the roughly 30 currencies that the ECB quotes.", kind: currency, partner: true}
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {result: {type: number, unit: "{to}"}, rate: {type: number, unit: "{to} per {from}"}, date: date}
      figures: [result]
      covers: latest
      caveats: ["The rate is a daily reference rate, not one to trade at."]
  forex_currencies:
    summary: "Currencies covered by the ECB reference rates"
    description: "The codes that forex_latest, forex_convert and forex_history accept."
    weight: lookup
    keywords: [currency codes, supported currencies, ISO 4217, currency list]
    questions: ["Which currencies can be converted?", "List the supported currency codes"]
    returns:
      evidence: client
      rows: currencies
      layout: values
      columns: {value: text}
      order: none
  forex_history:
    summary: "Daily euro exchange rates over the last 90 business days"
    description: "ECB reference rates per euro for about 30 currencies, newest first, with no rows for weekends and ECB holidays. The base is always EUR and the span is fixed: for a pair such as USD/JPY ask for both and divide. For older rates use quotes_symbol_historical with a symbol such as EURUSD=X."
    weight: usual
    keywords: [exchange rate history, historical exchange rates, past rates, currency trend, daily rates, euro, appreciation, depreciation, last 90 days]
    questions: ["Euro to <currency> over the last month", "Exchange rate history of <currency>", "How has the euro moved against the dollar lately?", "Has the <currency> weakened in recent weeks?", "EUR/USD trend", "What was the euro rate last week?", "How has the <currency> done against the <currency> over the past months?"]
    returns:
      evidence: client
      rows: "."
      columns: {date: date}
      time: date
      order: time
      units: [{of: rates, unit: per EUR}]
      covers: {span: history, days_back: 130}
  forex_latest:
    summary: "Latest ECB reference rates against the euro"
    description: "Units of about 30 currencies per euro, set at around 16:00 CET on business days; date is the day of the fixing. For a dollar base or more currencies use forex_rates."
    weight: usual
    keywords: [euro exchange rates, EUR, reference rates, latest rates, euro fixing, rates today, foreign exchange]
    questions: ["What is the euro exchange rate today?", "Latest ECB reference rates", "Euro against the dollar, pound and yen", "How strong is the euro right now?", "EUR rates", "Today's euro fixing for <currency>"]
    returns:
      evidence: client
      rows: rates
      layout: keyed
      columns: {key: text, value: {type: number, unit: per EUR}}
      beside: {base: text, date: date}
      order: none
      figures: [value]
      covers: latest
      caveats: ["These are central bank fixings, not market quotes."]
  forex_rates:
    summary: "Exchange rates of all currencies against the US dollar or the euro"
    description: "Units of each currency per dollar or euro, with the date and source of every fixing; these are central bank reference rates and cannot be traded. Daily ones are Banca d'Italia's, or failing that Uzbekistan's central bank's, the ECB's and NBP's; weekly ones are NBP's Table B. Use it for currencies that forex_convert lacks."
    weight: top
    institutions: ["Banca d'Italia", "Central Bank of Uzbekistan", "European Central Bank (ECB)", "National Bank of Poland (NBP)"]
    default_for: [currency]
    keywords: [exchange rates, dollar exchange rate, USD rates, all currencies, world currencies, exotic currencies, emerging market currencies, per dollar, foreign exchange, rate table, conversion, conversion rate, convert, equivalent, worth, rate of exchange, currency price, currency value]
    questions: ["Exchange rates against the US dollar", "What is the <currency> exchange rate?", "How many <currency> to the dollar?", "Today's rates for all world currencies", "Dollar rate of an exotic currency", "Current FX rates", "What is the dollar worth abroad?", "What is the exchange rate in <country>?"]
    parameters:
      base: {description: "The currency of which one unit is priced.", values: {USD: [against the dollar, per dollar, dollar base], EUR: [against the euro, per euro, euro base]}}
      cadence: {description: "all and daily both give the daily rates; weekly gives NBP's Table B.", values: {daily: [daily rates], weekly: [weekly rates, Table B]}}
    returns:
      evidence: client
      order: none
      units: [{of: rates, unit: "per {base}"}]
      covers: latest
      caveats: ["These are central bank fixings, not market quotes."]
