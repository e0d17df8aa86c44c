defaults:
  institutions: ["Sugra Finance"]
  parameters:
    symbol: {description: "One ticker, such as AAPL.", kind: ticker}
    symbols: {description: "Comma list of up to 20 tickers, such as AAPL,MSFT,NVDA.", kind: ticker, list: true, max_items: 20}
    from: {description: "First day, YYYY-MM-DD; today when left out. The range may span 31 days at most.", kind: start_date}
    to: {description: "Last day, YYYY-MM-DD; a week from today when left out. The range may span 31 days at most.", kind: end_date}
    limit: {description: "Most rows to return.", kind: count}
    offset: {description: "How many rows to skip.", kind: offset}
    count: {description: "How many records to return.", kind: count}
    code: {description: "Exchange code in lower case, such as nyse; market_exchanges lists them.", values: {nyse: [NYSE, New York Stock Exchange, US stock market, Wall Street]}}
    query: {description: "Filter tree of {operator, operands} objects. An \"and\" node holds conditions such as {\"operator\":\"gt\",\"operands\":[\"intradaymarketcap\",1000000000]} or {\"operator\":\"eq\",\"operands\":[\"region\",\"us\"]}. market_screener_columns lists the fields."}
    quoteType: {description: "Type of instrument to query, such as EQUITY."}
    size: {description: "How many rows to return.", kind: count}
    sortField: {description: "Field to order by, such as intradaymarketcap."}
    sortType: {description: "Direction of the ordering."}
operations:
  market_analytics_symbol:
    summary: "Analytics modules for one ticker, SEC reports by default"
    description: "The analytics modules you name for one ticker. quotes_symbol_insights returns research insights without module keys."
    weight: niche
    keywords: [analytics modules, insights, sec_reports, module keys]
    questions: ["Analytics modules for <company>", "Get the sec_reports module of <company>"]
    parameters:
      modules: {description: "Comma list of module keys, such as sec_reports.", list: true}
  market_batch_quotes:
    summary: "Current prices of up to 20 stocks or funds in one request"
    description: "The latest price, percent change and quote time of each ticker in a list. One request serves a whole watchlist."
    weight: usual
    default_for: [ticker]
    keywords: [stock prices, share prices, quotes, batch quotes, multiple tickers, several stocks, watchlist, portfolio prices, compare prices, side by side]
    questions: ["Stock prices of <company>, <company> and <company>", "Quotes for my watchlist", "Compare the share prices of <company> and <company>", "How are these stocks doing today?", "Get several tickers at once", "Current prices for a list of shares"]
    parameters:
      fields: {description: "Comma list of the quote fields to keep, such as regularMarketPrice,regularMarketChangePercent.", list: true}
    returns:
      evidence: client
      rows: "."
      columns: {symbol: text, shortName: text, regularMarketPrice: number, regularMarketChangePercent: number, regularMarketTime: date}
      order: none
      figures: [regularMarketPrice]
      covers: latest
  market_calendar:
    summary: "Economic events, earnings, dividends and splits in one calendar"
    description: "Four calendars for a date range, the coming week by default: economic events, earnings, dividends and splits. Choose with sections, since the whole is long; country narrows the economic events only."
    weight: usual
    forecast: true
    keywords: [economic calendar, market calendar, economic events, week ahead, upcoming events, data releases, macro events, financial calendar, scheduled]
    questions: ["What is on the economic calendar this week?", "Market events tomorrow", "Upcoming economic events in <country>", "What could move markets next week?", "Week ahead for investors", "Today's financial calendar"]
    parameters:
      start_date: {description: "First day, YYYY-MM-DD; today when left out.", kind: start_date}
      end_date: {description: "Last day, YYYY-MM-DD; a week from today when left out.", kind: end_date}
      sections: {description: "Comma list of calendars to keep: earnings, dividends, splits, economic_events. All four when left out.", list: true, values: {earnings: [earnings], dividends: [dividends], splits: [splits, stock splits], economic_events: [economic events, economic calendar, macro events, data releases]}}
      country: {description: "Comma list of country names, such as United States,Germany. It filters economic_events and no other section.", kind: country_name, list: true}
      limit: {description: "Most rows in each section; unlimited when left out."}
      offset: {description: "How many rows to skip in each section."}
    returns: {evidence: client, order: upcoming, paging: offset}
  market_calendar_dividends:
    summary: "Upcoming dividends across the market"
    description: "Dividend events of all companies in a range of up to 31 days, the coming week by default. For one company use quotes_symbol_calendar."
    forecast: true
    keywords: [dividend calendar, ex-dividend, upcoming dividends, ex-date, payout schedule]
    questions: ["Which stocks go ex-dividend this week?", "Dividend calendar for next week", "Companies with dividends coming up"]
    returns:
      evidence: client
      rows: rows
      columns: {symbol: text, company_name: text, ex_dividend_date: date, payment_date: date, record_date: date, announcement_date: date, dividend_rate: {type: number, unit: a share}, annualized_dividend: {type: number, unit: a share a year}}
      time: {column: ex_dividend_date, format: M/D/YYYY}
      order: upcoming
      figures: [dividend_rate]
      covers: future
  market_calendar_earnings:
    summary: "Which companies report earnings in a date range"
    description: "The earnings calendar of the whole market for up to 31 days, the coming week by default. For one company's next date use quotes_symbol_calendar."
    weight: top
    forecast: true
    keywords: [earnings calendar, earnings this week, earnings today, earnings season, upcoming earnings, companies reporting, earnings schedule, results calendar, reporting next week]
    questions: ["Which companies report earnings this week?", "Earnings calendar", "Who reports tomorrow?", "Upcoming earnings next week", "What earnings are due today?", "Companies announcing results on <date>", "Earnings season schedule"]
    parameters:
      q: {description: "Words that the ticker or company name must all contain, such as micron. Case is ignored.", kind: name}
      limit: {description: "Most rows to return; unlimited when left out."}
    returns:
      evidence: client
      rows: rows
      columns: {report_date: date, symbol: text, company_name: text, report_time: text, eps_forecast: {type: number, unit: USD a share}, last_year_eps: {type: number, unit: USD a share}, num_estimates: number, market_cap: {type: number, unit: USD}, fiscal_quarter_ending: text}
      time: report_date
      order: upcoming
      figures: [eps_forecast]
      paging: offset
      caveats: ["An amount in brackets, as in ($0.14), is a loss."]
  market_calendar_splits:
    summary: "Upcoming stock splits across the market"
    description: "Splits scheduled in a range of up to 31 days, the coming week by default. For one company's past splits use quotes_symbol_splits."
    forecast: true
    keywords: [split calendar, upcoming splits, stock splits, reverse splits, scheduled splits]
    questions: ["Which stocks are splitting soon?", "Stock split calendar", "Any reverse splits next week?"]
    returns:
      evidence: client
      rows: rows
      columns: {symbol: text, company_name: text, ratio: text, execution_date: date}
      time: {column: execution_date, format: M/D/YYYY}
      order: upcoming
      covers: future
  market_catalog_bonds:
    summary: "Paged list of US Treasury securities by type"
    description: "A catalog of US Treasury bills, notes, bonds, TIPS, floating rate notes and cash management bills, optionally only those still to be auctioned."
    weight: lookup
    institutions: ["US Treasury"]
    countries: ["US"]
    keywords: [Treasury securities list, bond catalog, T-bills, notes, TIPS, FRN]
    questions: ["List US Treasury securities", "Catalog of Treasury bills"]
    parameters:
      security_type: {description: "Bill, Note, Bond, TIPS, FRN or CMB.", values: {Bill: [bills, T-bills], Note: [notes, T-notes], Bond: [T-bonds, long bonds], TIPS: [TIPS, inflation-protected], FRN: [FRN, floating rate notes], CMB: [CMB, cash management bills]}}
      upcoming_only: {description: "true keeps only auctions that lie ahead."}
    returns: {evidence: catalog, paging: offset}
  market_catalog_etfs:
    summary: "Paged list of US-listed ETFs"
    description: "The ETFs listed in the US, page by page with no filter. To search by name, category or sponsor use catalog_etfs."
    weight: lookup
    countries: ["US"]
    keywords: [all ETFs, ETF list, ETF tickers, ETF directory]
    questions: ["List all US-listed ETFs", "Download every ETF ticker"]
    returns: {evidence: catalog, paging: offset}
  market_catalog_funds:
    summary: "Paged list of SEC-registered US mutual funds and their share classes"
    description: "US mutual funds registered with the SEC; a series id gathers the share classes of one fund. To search by name use catalog_funds."
    weight: lookup
    institutions: ["US Securities and Exchange Commission (SEC)"]
    countries: ["US"]
    keywords: [mutual fund list, share classes, series id, fund directory]
    questions: ["List SEC-registered mutual funds", "All share classes of one fund series"]
    parameters:
      series_id: {description: "SEC series id of one fund, such as S000009184."}
    returns: {evidence: catalog, paging: offset}
  market_catalog_stocks:
    summary: "Paged list of SEC-registered US stocks, by exchange"
    description: "US stocks registered with the SEC, optionally those of one exchange. To filter by sector, industry or country use catalog_equities."
    weight: lookup
    institutions: ["US Securities and Exchange Commission (SEC)"]
    countries: ["US"]
    keywords: [all stocks, ticker list, symbol directory, listed companies, stock universe]
    questions: ["List all stocks on the Nasdaq", "Every NYSE ticker"]
    parameters:
      exchange: {description: "Nasdaq, NYSE, CBOE or OTC.", values: {Nasdaq: [Nasdaq], NYSE: [NYSE, New York Stock Exchange], CBOE: [Cboe], OTC: [OTC, over the counter]}}
    returns: {evidence: catalog, paging: offset}
  market_chart_symbol:
    summary: "Chart bars of a ticker with dividend and split events, by Unix time"
    description: "OHLCV chart data for one ticker with dividend and split events. quotes_symbol_historical is the usual choice and takes calendar dates."
    weight: niche
    keywords: [chart data, OHLCV, Unix timestamps, event markers, pre-market bars]
    questions: ["Chart data for <company> with dividend and split markers", "<company> bars between two Unix timestamps"]
    parameters:
      interval: {description: "Bar size: 1m, 5m, 15m, 30m, 1h, 1d, 1wk or 1mo.", values: {1m: [1-minute], 5m: [5-minute], 15m: [15-minute], 30m: [30-minute], 1h: [hourly], 1d: [daily], 1wk: [weekly], 1mo: [monthly]}}
      range: {description: "Look-back: 1d, 5d, 1mo, 3mo, 6mo, 1y, 2y, 5y, 10y, ytd or max.", kind: range, choices: [1d, 5d, 1mo, 3mo, 6mo, 1y, 2y, 5y, 10y, ytd, max]}
      period1: {description: "Start as Unix time in seconds, such as 1704067200.", kind: start_period, date_format: unix}
      period2: {description: "End as Unix time in seconds.", kind: end_period}
      include_pre_post: {description: "true adds pre-market and after-hours quotes."}
      events: {description: "Comma list of events to include: div, split.", list: true}
      period: {description: "Alias of range; send only one of the two."}
    returns: {evidence: catalog, covers: history}
  market_exchange_code_holidays:
    summary: "Holidays and early closes of a stock exchange in one year"
    description: "The days of a year on which one exchange is shut or closes early. market_exchanges lists the exchanges covered."
    keywords: [market holidays, trading holidays, exchange closed, early close, half day, non-trading days, holiday schedule, holiday calendar]
    questions: ["NYSE holidays in <year>", "On which days is the stock exchange closed?", "Does the market close early before Christmas?", "Next stock market holiday"]
    parameters:
      year: {description: "Calendar year; the current one when left out.", kind: year}
  market_exchange_code_schedule:
    summary: "Trading hours and holiday calendar of a stock exchange"
    description: "When one exchange trades, with its holidays. market_exchanges lists the exchanges covered; market_status tells whether the market is open now."
    keywords: [trading hours, market hours, opening time, closing time, opening bell, closing bell, session times]
    questions: ["What time does the NYSE open?", "Stock exchange trading hours", "When does the trading session end?"]
  market_exchanges:
    summary: "Exchange codes for the trading hours and holiday operations"
    description: "The codes that market_exchange_code_schedule and market_exchange_code_holidays accept."
    weight: lookup
    keywords: [exchange codes, supported exchanges, stock exchanges, bourses]
    questions: ["Which stock exchanges are supported?", "List exchange codes"]
  market_ids:
    summary: "Market ids of commodities, currencies and other groups"
    description: "The identifiers that the market feed uses for groups such as commodities and currencies."
    weight: lookup
    keywords: [market ids, identifiers, commodity symbols, currency symbols]
    questions: ["List the market ids for commodities", "Which ids does the feed use for currencies?"]
    parameters:
      modules: {description: "Comma list of groups, such as commodities,currencies.", list: true, values: {commodities: [commodities], currencies: [currencies]}}
  market_predictions_events:
    summary: "Featured prediction market events from the finance feed"
    description: "Prediction market events under one tag, by default the featured and trending ones with the most 24-hour volume. market_predictions_tags lists the tags; to search by topic use predictions_search."
    weight: niche
    keywords: [prediction markets, featured events, trending bets, event odds]
    questions: ["Featured prediction market events", "Prediction events under one tag of the finance feed"]
    parameters:
      featured: {description: "true keeps only featured events."}
      tag_slug: {description: "A tag from market_predictions_tags, such as trending."}
      sort_key: {description: "Ordering; VOLUME24HR_DESC puts the highest 24-hour volume first."}
  market_predictions_prices:
    summary: "Price history of prediction markets from the finance feed"
    description: "Past prices of the prediction markets whose ids you give. Find markets with market_predictions_events."
    weight: niche
    keywords: [prediction market, odds history, probability over time, contract prices]
    questions: ["Price history for a prediction market id of the finance feed", "How did the odds of a featured event change?"]
    parameters:
      markets: {description: "Id of the market or markets, such as KXELECPRES-24NOV05.", list: true}
      start_ts: {description: "Start time, such as 2024-01-01T00:00:00Z.", kind: start_period, date_format: RFC3339}
      interval: {description: "Time interval: the default 1d, or latest, 24h, 1w, 1m, 3m or 1y."}
      fidelity: {description: "How dense the points are, such as LOW."}
    returns: {evidence: catalog, covers: history}
  market_predictions_tags:
    summary: "Tags of the finance feed's prediction market events"
    description: "The tags by which market_predictions_events filters."
    weight: lookup
    keywords: [prediction market, tags, tag slugs, topics]
    questions: ["List prediction market tags", "Which tag slugs can filter featured events?"]
  market_quote_type_symbol:
    summary: "What kind of instrument a ticker is"
    description: "The instrument type behind one symbol, such as a stock or a fund."
    weight: lookup
    keywords: [instrument type, quote type, security type, asset type]
    questions: ["Is <company> a stock or an ETF?", "What type of security is this symbol?"]
  post_market_screener:
    summary: "Screen stocks or funds by your own conditions"
    description: "The instruments that pass a filter tree you write, such as market cap above a threshold in one region. market_screener_columns lists the fields; for ready-made lists use market_screener_scr_id."
    reviewed: true
    keywords: [stock screener, custom screen, filter stocks, scanner, criteria, find stocks, largest companies by market cap]
    questions: ["Find US stocks with a market cap above 10 billion", "Screen for stocks with a low P/E and a high dividend yield", "Filter shares by my own criteria", "Rank the biggest companies by market value", "Top stocks on a stock exchange by market cap"]
    returns:
      evidence: client
      rows: records
      columns: {symbol: text, name: text, price: number, change: number, change_pct: {type: number, unit: percent}, volume: number, market_cap: number}
      order: ranked
      covers: latest
      paging: {by: offset, input: offset, size: size}
  market_screener_columns:
    summary: "Fields available to the custom screener"
    description: "Definitions of the columns that post_market_screener can use for one type of instrument."
    weight: lookup
    keywords: [screener fields, screener columns, filter names, definitions]
    questions: ["Which fields can the screener filter on?", "Screener columns for ETFs"]
    parameters:
      instrument: {description: "Instrument type, such as equity, etf or mutualfund.", values: {equity: [stocks, equities], etf: [ETF, ETFs], mutualfund: [mutual funds]}}
  market_screener_discover:
    summary: "Investment themes and ideas from the screener"
    description: "Themes and ideas to explore. To run a predefined screen use market_screener_scr_id."
    weight: niche
    keywords: [investment ideas, themes, thematic investing, discover screens]
    questions: ["Show me some investment themes", "Discover stock screen ideas"]
    parameters:
      modules: {description: "Comma list of module keys, such as neo_investment_ideas.", list: true}
  market_screener_scr_id:
    summary: "Market movers: top gainers, losers, most active and other preset screens"
    description: "The stocks on one predefined screen, such as the most active, the gainers or the losers. For your own conditions use post_market_screener."
    weight: top
    keywords: [market movers, top gainers, top losers, most active, biggest movers, winners, decliners, most traded, highest volume, best performing stocks, worst performing stocks, predefined screener, stock market]
    questions: ["What are today's top gainers?", "Biggest stock losers today", "Most active stocks", "Which stocks are moving the most?", "Which shares are traded most heavily today?", "Market movers", "Which stocks fell hardest today?", "Which stocks were the biggest gainers today?", "Which stocks are doing best today?"]
    parameters:
      scr_id: {description: "Id of the predefined screen, such as most_actives.", values: {most_actives: [most active, most actives, most traded, most actively traded, highest volume, volume leaders]}}
      count: {description: "How many stocks to return."}
      start: {description: "Position at which the page starts, counted from 0.", kind: offset}
    returns:
      evidence: client
      rows: records
      columns: {symbol: text, name: text, price: number, change: number, change_pct: {type: number, unit: percent}, volume: number, market_cap: number}
      order: ranked
      covers: latest
      paging: offset
  market_search:
    summary: "Find a ticker symbol by company name or keyword"
    description: "Symbols that match a name or keyword, with a few related news items. Use it to get the ticker that other operations need."
    weight: usual
    finds: [ticker]
    keywords: [ticker lookup, symbol search, find ticker, stock symbol, ticker symbol, stock code, company search]
    questions: ["What is the ticker for <company>?", "Find the stock symbol of <company>", "Search tickers by name", "Is <company> publicly traded?", "Under which symbol does <company> trade?", "Symbol lookup", "What's the ticker for <company>?"]
    parameters:
      q: {description: "Company name, part of a ticker or a keyword, such as apple.", kind: text}
      quotes_count: {description: "How many matching symbols to return.", kind: count}
      news_count: {description: "How many news items to add; 0 for none."}
    returns:
      evidence: client
      rows: quotes
      columns: {symbol: text, short_name: text, long_name: text, exchange: text, type: text}
      order: ranked
  market_spark:
    summary: "Sparkline price series for up to 20 tickers"
    description: "Small price series of several tickers in one request, over a year at most. For full bars of one ticker use quotes_symbol_historical."
    keywords: [sparkline, mini chart, dashboard, multi-ticker history, compare price trends]
    questions: ["Sparklines for my watchlist", "Mini charts of <company> and <company>", "Price series of several tickers in one request"]
    parameters:
      range: {description: "Look-back: 1d, 5d, 1mo, 3mo, 6mo or 1y.", kind: range, choices: [1d, 5d, 1mo, 3mo, 6mo, 1y]}
      interval: {description: "Spacing of the points: 1m, 5m, 15m, 30m, 1h or 1d.", values: {1m: [1-minute], 5m: [5-minute], 15m: [15-minute], 30m: [30-minute], 1h: [hourly], 1d: [daily]}}
    returns: {evidence: catalog, covers: history}
  market_status:
    summary: "Whether the stock market is open or closed now"
    description: "The present trading status of the market. For a given exchange's hours use market_exchange_code_schedule."
    keywords: [market open, market closed, market status, trading now, session state]
    questions: ["Is the stock market open right now?", "Are markets closed today?", "Has trading started yet?"]
    returns: {evidence: catalog, covers: latest}
  market_stock_recommender_symbol:
    summary: "Stock suggestions that start from one ticker"
    description: "Stocks that the feed recommends for a given ticker. For analysts' buy and sell opinions use quotes_symbol_recommendations."
    keywords: [similar stocks, related tickers, stock suggestions, recommender, alternatives, peers, peer companies]
    questions: ["Stocks similar to <company>", "Suggest other shares for someone who follows <company>", "Tickers related to <company>"]
  market_summary:
    summary: "Stock market today: levels of the major indices"
    description: "A snapshot of the major market indices in one reply. For the daily history of the S&P 500 use cboe_index_symbol with SPX."
    weight: top
    keywords: [stock market today, market summary, market overview, major indices, indexes, "S&P 500", Dow Jones, Dow, DJIA, Nasdaq, index level, Wall Street, benchmarks, markets, equities]
    questions: ["How is the stock market doing today?", "Where is the S&P 500 right now?", "Dow Jones today", "Is the Nasdaq up or down?", "Market overview", "Major stock indices", "How did Wall Street close?", "Are stocks up today?", "How are the markets doing?", "How is the stock market doing?", "Did the market finish up or down?", "How did the market close today?", "Is the market in the red?", "What is going on on Wall Street?"]
    returns:
      evidence: client
      units: [{of: levels, unit: index points}]
      covers: latest
      caveats: ["Changes leave out dividends, unless the index itself counts them."]
  market_trending:
    summary: "Tickers that are trending now"
    description: "The symbols drawing attention now, for one instrument type. For the largest price moves or volumes use market_screener_scr_id."
    keywords: [trending stocks, trending tickers, hot stocks, popular stocks, buzz, most watched]
    questions: ["Which stocks are trending?", "Hot tickers right now", "Trending ETFs", "What shares is everyone looking at?"]
    parameters:
      quote_type: {description: "Type of instrument to list.", values: {EQUITY: [stocks, shares, equities], ETF: [ETF, ETFs], MUTUALFUND: [mutual funds], FUTURE: [futures], CURRENCY: [currencies, forex], CRYPTOCURRENCY: [crypto, cryptocurrencies]}}
    returns: {evidence: catalog, order: ranked, covers: latest}
  post_market_visualization:
    summary: "Heatmap data for the instruments that pass a filter"
    description: "Data for drawing a market heatmap, selected by the same filter tree as post_market_screener."
    weight: niche
    reviewed: true
    keywords: [heatmap, market map, treemap, visualization]
    questions: ["Data for a stock market heatmap", "Market map of large US stocks"]
    returns: {evidence: catalog, paging: {by: offset, input: offset, size: size}}
