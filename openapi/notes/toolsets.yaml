# An operation belongs to the toolset of its tag (of several, the first toolset by name), or else to the fallback.
toolsets:
  central_banks:
    description: "Policy rates, money, credit and FX fixings from central banks, the BIS and FRED."
    tags: ["Central Banks & Monetary"]
  commodities:
    description: "Energy, metal and farm prices, and FAO agriculture statistics."
    tags: ["Commodities"]
  core:
    description: "Geocoding, instrument directories and film data."
    tags: ["Catalog", "Entertainment", "Geocoding"]
    fallback: true
  corporate_registry:
    description: "Legal entity identifiers (LEI), and who owns whom."
    tags: ["Corporate Registry"]
  crypto:
    description: "Coin prices, markets, exchanges, DEX pairs and sentiment."
    tags: ["Crypto"]
  digital_infra:
    description: "Blockchain statistics, on-chain metrics and DeFi."
    tags: ["Digital Economy and Infrastructure"]
  energy:
    description: "Power grids, generation mix, electricity prices and tariffs."
    tags: ["Energy"]
  entity_screening:
    description: "Sanctions and watchlist screening, and company identity checks."
    tags: ["Sugra Entity"]
  environment:
    description: "Weather, climate, air, water, emissions, earthquakes, fires and space weather."
    tags: ["Environment", "Air Quality"]
  fixed_income:
    description: "US Treasury yields, auctions, reference rates and curve analytics. Corporate and non-US yields are in central_banks."
    tags: ["Fixed Income"]
  forex:
    description: "Reference exchange rates and currency conversion."
    tags: ["Forex"]
  fundamentals:
    description: "Financial statements, ratios and filings of US and Japanese companies."
    tags: ["Fundamentals", "SEC EDGAR"]
  funds:
    description: "ETF holdings, flows and sector strength."
    tags: ["Funds & ETFs"]
  hazards:
    description: "Live alerts for cyclones, tsunamis, wildfires, ash and other natural hazards."
    tags: ["Disasters & Hazards"]
  health:
    description: "Public health indicators by country."
    tags: ["Health"]
  hedge_fund_intelligence:
    description: "Who holds what: 13F filings, futures positioning, short positions and capital flows."
    tags: ["Hedge Fund Intelligence"]
  macro:
    description: "Country profiles, cross-country indicators and economic calendars."
    tags: ["Economics"]
  markets:
    description: "Quotes, price history, options, futures, earnings, analysts and insiders."
    tags: ["Finance", "Equities Indices", "Earnings", "Insiders", "Options"]
  network:
    description: "IP addresses, autonomous systems, routing, DNS and internet outages."
    tags: ["Sugra NetAtlas"]
  news:
    description: "Headlines, news search and worldwide media monitoring."
    tags: ["Global News and Media"]
  predictions:
    description: "Prediction markets and event contracts."
    tags: ["Predictions"]
  public_finance:
    description: "US debt, spending and Congress, and government open-data portals."
    tags: ["Public Finance & Government"]
  real_estate:
    description: "Home values, rents and housing market measures."
    tags: ["Real Estate"]
  research:
    description: "Papers, preprints, citations and academic datasets."
    tags: ["Research"]
  statistics:
    description: "Prices, output, jobs and population from national and international statistics offices."
    tags: ["Statistical Agencies"]
  technical_indicators:
    description: "Moving averages, oscillators, volatility and other chart indicators for a ticker."
    tags: ["Technical Indicators"]
  trade:
    description: "Trade flows, tariffs, ports and chokepoints, and IMF, OECD and World Bank indicators."
    tags: ["Global Economy & Trade"]
  transport:
    description: "Airports, aviation weather and delays, vessels, ports and tides."
    tags: ["Transportation"]
