defaults:
  institutions: ["Sugra Finance"]
  keywords: [stock]
  parameters:
    symbol: {description: "One ticker, such as AAPL. A listing outside the US carries its exchange suffix, as in BP.L or 9988.HK.", kind: ticker}
operations:
  quotes_resolve:
    summary: "Turn a company name or ambiguous ticker into its canonical symbol"
    description: "Finds the one symbol that the quote operations expect for a company name or a local code such as 9988 or 7203. It looks in a map built from Wikidata, OpenFIGI and exchange lists, then falls back to a search. For several at once use quotes_resolve_bulk; for a list of candidates, market_search."
    weight: lookup
    keywords: [resolve ticker, canonical symbol, disambiguate, exchange suffix, name to ticker, local stock code]
    questions: ["Resolve <company> to its canonical symbol", "Which listing does this numeric stock code refer to?"]
    parameters:
      q: {description: "A ticker (BABA, 9988, 9988.HK) or a company name (Alibaba).", kind: name}
      strict: {description: "true answers from the fixed map alone, with 404 for anything not in it."}
  quotes_resolve_bulk:
    summary: "Canonical symbols for up to 50 tickers or names in one request"
    description: "Maps each entry of a list to the symbol that the quote operations expect. Only the fixed map is consulted unless strict is false."
    weight: lookup
    keywords: [resolve tickers, bulk, batch, canonical symbols, normalize symbols, watchlist]
    questions: ["Normalize this list of tickers", "Resolve many stock codes at once"]
    parameters:
      q: {description: "Comma list of up to 50 tickers or names, each at most 64 characters, such as AAPL,9988,7203.", kind: ticker, list: true, max_items: 50}
      strict: {description: "false also searches for entries that the fixed map lacks, which takes longer."}
  quotes_symbol_actions:
    summary: "Past dividend payments and stock splits of one ticker"
    description: "Corporate actions of a stock or fund: its dividends and splits over a look-back, one year unless days says otherwise. For splits alone use quotes_symbol_splits."
    weight: usual
    keywords: [corporate actions, dividend history, dividend payments, past dividends, dividends paid, payout history, distributions, splits, dividend growth, dividend increases]
    questions: ["<company> dividend history", "What dividends did <company> pay last year?", "List the corporate actions of <company>", "Dividends and splits of <company> over five years", "Has <company> raised its dividend over time?", "Past payouts to <company> shareholders"]
    parameters:
      limit: {description: "Most records to return.", kind: count}
      days: {description: "How many days to look back; 0 gives the whole history.", kind: days}
    returns:
      evidence: client
      rows: "."
      columns: {date: date, type: text, amount: {type: number, unit: "the listing's currency a share"}}
      time: date
      order: time
      series: [type]
      figures: [amount]
      covers: history
      caveats: [{when: {days: "365"}, text: "Only the last 365 days are here; days=0 gives all."}]
  quotes_symbol_analyst:
    summary: "Analyst overview of a stock: consensus, target spread and estimate revisions"
    description: "The analysts' consensus on one stock, how their price targets are distributed and how estimates have been revised. For targets alone use quotes_symbol_analyst_targets."
    keywords: [analyst consensus, estimate revisions, target distribution, sell-side view, Wall Street opinion, analyst coverage]
    questions: ["Are analysts revising their estimates for <company> up or down?", "Sell-side overview of <company>", "How are analyst targets for <company> distributed?"]
  quotes_symbol_analyst_targets:
    summary: "Analysts' price targets for a stock"
    description: "The share prices that analysts expect one stock to reach. For buy, hold and sell opinions use quotes_symbol_recommendations."
    weight: usual
    keywords: [price target, target price, analyst target, PT, consensus target, average target, upside, downside, stock price forecast, price prediction, Wall Street target]
    questions: ["What is the price target for <company>?", "<company> analyst targets", "How much upside do analysts see in <company>?", "Where does Wall Street think <company> shares are headed?", "<company> stock forecast", "Consensus target price of <company>"]
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {current: number, low: number, high: number, mean: number, median: number, number_of_analysts: number, recommendation: text}
      figures: [mean]
      covers: latest
  quotes_symbol_calendar:
    summary: "Next earnings date and dividend dates of one company"
    description: "When one company next reports earnings, with its coming dividend events. For all companies reporting in a date range use market_calendar_earnings."
    weight: top
    keywords: [next earnings date, earnings date, earnings release, report date, reporting date, upcoming earnings, results date, ex-dividend date, next dividend date, company calendar, earnings announcement]
    questions: ["When does <company> report earnings?", "<company> next earnings date", "When is <company> announcing quarterly results?", "What day is the next <company> earnings release?", "When is the ex-dividend date of <company>?", "When will <company> pay its next dividend?", "Upcoming events for <company> shareholders"]
    returns:
      evidence: client
      covers: future
      caveats: ["An earnings date marked as an estimate is not confirmed."]
  quotes_symbol_cross_listings:
    summary: "Other exchanges on which the same security is listed"
    description: "The listings of one security across exchanges, starting from any of its tickers."
    keywords: [cross-listing, dual listing, secondary listing, ADR, foreign listing, other exchanges]
    questions: ["On which exchanges does <company> trade?", "Is <company> dual listed?", "Foreign tickers of <company>"]
  quotes_symbol_dividend:
    summary: "Dividend figures of a stock or fund"
    description: "Dividend data for one ticker. For the list of past payments use quotes_symbol_actions; for coming dates, quotes_symbol_calendar."
    weight: top
    keywords: [dividend, dividend yield, dividend rate, dividend per share, annual dividend, payout, payout ratio, income stock, divi, pays dividends, quarterly dividend]
    questions: ["What is the dividend yield of <company>?", "Does <company> pay a dividend?", "<company> dividend", "How much does <company> pay per share?", "Annual dividend of <company>", "What income do <company> shares pay out?"]
    returns: {evidence: catalog, covers: latest}
  quotes_symbol_earliest_timestamp:
    summary: "How far back a ticker's price bars go, for one bar size"
    description: "The time of the oldest price bar available for a ticker at the chosen interval. The bars themselves come from quotes_symbol_historical."
    weight: lookup
    keywords: [earliest timestamp, first bar, oldest data, history depth, data availability]
    questions: ["How far back does price data for <company> go?", "Oldest minute bar available for <company>"]
    parameters:
      interval: {description: "Bar size: 1m, 2m, 5m, 15m, 30m, 60m, 90m or 1h within the day; 1d, 5d, 1wk, 1mo or 3mo beyond.", values: {1m: [minute bars], 1h: [hourly], 1d: [daily], 1wk: [weekly], 1mo: [monthly]}}
  quotes_symbol_earnings_events:
    summary: "List of a company's earnings calls, to find a transcript"
    description: "The earnings calls of one company. Pass an event's id to quotes_symbol_transcript_event_id to read what was said. Sugra's own tests got an empty list for every ticker; quotes_symbol_press_releases has the earnings releases."
    keywords: [earnings calls, conference call, call transcripts, event id, investor call, quarterly call]
    questions: ["List the earnings calls of <company>", "Find the latest <company> earnings call transcript", "Which <company> conference calls are available?"]
    returns:
      evidence: client
      caveats: ["An empty list does not mean that there were no calls; use quotes_symbol_press_releases."]
  quotes_symbol_earnings_history:
    summary: "Past earnings results of a company"
    description: "The earnings that one company reported in past periods. For the next date use quotes_symbol_calendar; for revenue and profit lines, fundamentals_ticker_income."
    weight: usual
    keywords: [earnings history, earnings results, reported EPS, earnings per share, earnings surprise, beat, miss, actual vs estimate, past earnings, last earnings, quarterly results]
    questions: ["Did <company> beat earnings last quarter?", "<company> earnings history", "How were the latest <company> earnings?", "<company> EPS surprises", "How often has <company> missed expectations?", "Reported earnings per share of <company> in recent quarters"]
    parameters:
      limit: {description: "Most earnings reports to return.", kind: count}
    returns:
      evidence: client
      rows: "."
      columns: {quarter: date, surprise_percent: {type: number, unit: "fraction (0.05 is 5%)"}}
      time: {column: quarter, format: unix}
      order: time
      units: [{of: EPS, unit: "the listing's currency"}]
      covers: history
      paging: {size: limit}
      caveats: ["quarter is the end of the fiscal quarter, not the day of the announcement."]
  quotes_symbol_executives:
    summary: "Executives and officers of a company"
    description: "The people who run one listed company."
    keywords: [CEO, CFO, chief executive, chief financial officer, management team, leadership, officers, C-suite, boss, executive pay]
    questions: ["Who is the CEO of <company>?", "<company> management team", "Who runs <company>?", "Top executives at <company>"]
  quotes_symbol_forward_estimates:
    summary: "Analysts' estimates of a company's coming results"
    description: "Forward estimates for one company's periods not yet reported. For a statistical projection from its SEC filings use estimates_ticker_model."
    weight: usual
    keywords: [analyst estimates, consensus estimates, forward estimates, EPS estimate, revenue estimate, expected earnings, earnings forecast, revenue forecast, next quarter, next year, expectations]
    questions: ["What EPS do analysts expect from <company> next quarter?", "<company> revenue estimates for next year", "Consensus earnings forecast for <company>", "How much is <company> expected to earn?", "<company> forward estimates", "What growth is Wall Street expecting at <company>?"]
    returns:
      evidence: client
      rows: [earnings_estimate, revenue_estimate]
      columns: {period: text, avg: number, low: number, high: number, numberOfAnalysts: number}
      order: none
      figures: [avg]
      units: [{of: estimates, unit: "the reporting currency, which may not be the listing's"}]
      covers: future
      caveats: ["period is relative: 0q is this quarter, +1q the next, 0y this year, +1y the next."]
  quotes_symbol_fund_composition:
    summary: "Top holdings, sector mix and asset classes of an ETF or mutual fund"
    description: "What one fund is made of: its largest holdings and its split by sector and by asset class. For every position of a US ETF use etf_symbol_holdings_sec."
    weight: usual
    funds_only: true
    keywords: [ETF, mutual fund, top holdings, largest holdings, fund holdings, sector weights, sector breakdown, asset allocation, portfolio mix, composition]
    questions: ["What are the top holdings of <fund>?", "What is inside the <fund> ETF?", "<fund> sector breakdown", "Which stocks does the <fund> fund own?", "Stock and bond allocation of <fund>", "How much of <fund> is technology?", "What stocks are in <fund>?"]
    parameters:
      symbol: {description: "Ticker of an ETF or mutual fund, such as VOO."}
    returns: {evidence: catalog, covers: latest}
  quotes_symbol_fund_performance:
    summary: "Year-to-date, 3-year and 5-year average returns of a fund"
    description: "Returns of one ETF or mutual fund for the year so far and averaged over three and five years, with its P/E and NAV ranges. For more windows use quotes_symbol_recent_performance."
    funds_only: true
    keywords: [ETF, mutual fund, fund performance, fund returns, average annual return, YTD, NAV range, track record]
    questions: ["What is the five-year average return of the <fund> fund?", "<fund> mutual fund performance", "Track record of the <fund> ETF"]
    parameters:
      symbol: {description: "Ticker of an ETF or mutual fund, such as VOO."}
  quotes_symbol_fund_profile:
    summary: "Descriptive profile of an ETF or mutual fund"
    description: "The profile of one fund. For an overview use quotes_symbol_fund_summary; for fees, quotes_symbol_fund_purchase_info."
    funds_only: true
    keywords: [ETF, mutual fund, fund profile, fund family, fund category, issuer]
    questions: ["Profile of the <fund> ETF", "What kind of fund is <fund>?", "Which fund family offers <fund>?"]
    parameters:
      symbol: {description: "Ticker of an ETF or mutual fund, such as VOO."}
  quotes_symbol_fund_purchase_info:
    summary: "Expense ratio, sales loads, turnover and yield of a fund"
    description: "What it costs to buy and hold one ETF or mutual fund, with its portfolio turnover and yield."
    weight: usual
    funds_only: true
    keywords: [ETF, mutual fund, expense ratio, fees, management fee, sales load, front-end load, turnover, fund yield, TER, fund costs]
    questions: ["What is the expense ratio of <fund>?", "<fund> fees", "How much does it cost to hold the <fund> ETF?", "Does <fund> charge a sales load?", "Portfolio turnover of <fund>", "Is <fund> a cheap fund to own?"]
    parameters:
      symbol: {description: "Ticker of an ETF or mutual fund, such as VOO."}
  quotes_symbol_fund_risk:
    summary: "Beta, trading range and Morningstar rating of a fund"
    description: "Risk figures of one ETF or mutual fund: beta, volume, the 52-week range and, where there is one, the Morningstar rating."
    funds_only: true
    keywords: [ETF, mutual fund, fund risk, fund beta, Morningstar rating, star rating]
    questions: ["How risky is the <fund> fund?", "Morningstar rating of <fund>", "Beta of the <fund> ETF"]
    parameters:
      symbol: {description: "Ticker of an ETF or mutual fund, such as VOO."}
  quotes_symbol_fund_summary:
    summary: "Overview of one ETF or mutual fund"
    description: "A summary of one fund in a single reply. For holdings use quotes_symbol_fund_composition; for fees, quotes_symbol_fund_purchase_info."
    weight: usual
    funds_only: true
    keywords: [ETF, mutual fund, index fund, exchange-traded fund, fund summary, fund overview, fact sheet, fund facts, NAV, net asset value, AUM, fund size]
    questions: ["Tell me about the <fund> ETF", "<fund> fund overview", "Key facts on the <fund> mutual fund", "How big is the <fund> fund?", "<fund> fact sheet", "What is the NAV of <fund>?"]
    parameters:
      symbol: {description: "Ticker of an ETF or mutual fund, such as VOO."}
  quotes_symbol_historical:
    summary: "Price history of a stock or fund: daily, weekly or intraday bars"
    description: "Open, high, low, close, adjusted close and volume of one ticker, oldest bar first. Send either period or start and end, never both. For percentage returns use quotes_symbol_recent_performance."
    weight: top
    keywords: [price history, historical prices, share price history, OHLC, OHLCV, candles, candlesticks, bars, price chart, closing price, daily close, adjusted close, trading volume, intraday, end of day, EOD, time series, past price, ETF, all-time high, record high, index level, closing level, settle, drawdown, shares traded, price return, stock index history, "S&P 500", Dow Jones, Nasdaq, stock market crash, stock market history, exchange rate history, past exchange rate, currency pair]
    questions: ["<company> stock price history", "Show <company> share price over the last year", "What did <company> close at on <date>?", "Daily closing prices of <company> in <year>", "Chart <company> stock for the past six months", "<company> hourly candles", "How has the price of <company> moved in the last 30 days?", "Historical OHLCV data for <company>", "What was <company> trading at five years ago?", "What was the all-time high of <company>?", "Where did <index> close on <date>?", "How far did <index> fall in <year>?", "When did <index> peak in <year>?", "When did the stock market hit its low in <year>?", "What was <index> at the end of <year>?", "How many shares of <company> traded on <date>?", "<currency> to <currency> exchange rate since <year>", "What was the <currency> worth against the <currency> on <date>?", "Convert 100 <currency> to <currency> on <date>"]
    parameters:
      symbol: {description: "One ticker, such as AAPL or BP.L, or a currency pair such as EURUSD=X.", values: {EURUSD=X: [EURUSD=X]}}
      period: {description: "Look-back from today: 1d, 5d, 1mo, 3mo, 6mo, 1y, 2y, 5y, ytd or max. Leave out when sending start and end.", kind: range, choices: [1d, 5d, 1mo, 3mo, 6mo, 1y, 2y, 5y, ytd, max], values: {max: [all-time, all time high, all time low, highest ever, lowest ever, ever reached, record high, since inception, since its IPO]}}
      start: {description: "First day, YYYY-MM-DD. Not together with period.", kind: start_date}
      end: {description: "End of the window, YYYY-MM-DD. Not together with period.", kind: end_date}
      interval: {description: "Bar size: 1m, 2m, 5m, 15m, 30m, 60m, 90m or 1h within the day; 1d, 5d, 1wk, 1mo or 3mo beyond. 1m is a minute, 1mo a month.", values: {1m: [1-minute, minute by minute], 5m: [5-minute], 15m: [15-minute], 30m: [30-minute], 1h: [hourly], 1d: [daily], 1wk: [weekly], 1mo: [monthly], 3mo: [quarterly]}}
      extended_hours: {description: "true adds pre-market and after-hours bars; it only affects intraday intervals."}
      range: {description: "Alias of period; it takes the same look-backs and 10y. Send only one of the two."}
      limit: {description: "Keep only this many of the newest bars in the window; it does not widen the window.", kind: count}
    returns:
      evidence: client
      rows: data
      columns: {date: date, open: {type: number, unit: "{currency}"}, high: {type: number, unit: "{currency}"}, low: {type: number, unit: "{currency}"}, close: {type: number, unit: "{currency}"}, adj_close: {type: number, unit: "{currency}"}, volume: number}
      beside: {symbol: text, interval: text, currency: text}
      time: date
      order: time
      figures: [close, adj_close]
      covers: history
      caveats:
        - "Compute returns from adj_close; close is distorted by dividends and splits."
        - {when: {period: [max, "10y"]}, text: "Over a long span the bars may be coarser than asked for; check interval."}
  quotes_symbol_holders_funds:
    summary: "Ten largest mutual fund holders of a stock"
    description: "The ten mutual funds with the biggest stakes in one company. No operation lists the ETFs that hold a stock. For what a fund itself owns use quotes_symbol_fund_composition."
    keywords: [mutual fund holders, fund ownership, top funds, fund shareholders, held by funds]
    questions: ["Which mutual funds own <company>?", "Top fund holders of <company>", "Funds with the biggest stake in <company>", "Which funds hold <company>?"]
    returns: {evidence: catalog, order: ranked, covers: latest}
  quotes_symbol_holders_insiders:
    summary: "Insiders who hold a stock, with their recent Form 4 trades"
    description: "A company's insider shareholders and their latest transactions in one reply. To filter trades by date or type use insiders_transactions."
    keywords: [insider holders, insider holdings, insider stakes, officers and directors, Form 4, executive shareholdings]
    questions: ["Which insiders hold <company> shares?", "How many shares do <company> executives own?", "<company> insider holdings"]
    parameters:
      transactions_limit: {description: "Most recent trades to include.", kind: count}
  quotes_symbol_holders_institutional:
    summary: "Ten largest institutional holders of a stock"
    description: "The ten institutions with the biggest stakes in one company. No operation lists the ETFs that hold a stock. For every 13F filer that holds it use sec_13f_holders_of_cusip."
    weight: usual
    keywords: [institutional holders, institutional investors, institutional ownership, top shareholders, largest shareholders, biggest owners, biggest investors, asset managers]
    questions: ["Who are the largest shareholders of <company>?", "Top institutional holders of <company>", "Which institutions own <company>?", "<company> biggest investors", "Who owns the most <company> stock?", "Big money managers invested in <company>"]
    returns:
      evidence: client
      rows: holders
      columns: {holder: text, shares: number, value: number, pct_held: number, pct_change: number, date_reported: date}
      order: ranked
      figures: [shares, value]
      covers: latest
      caveats: ["Holders report on different dates; see date_reported."]
  quotes_symbol_holders_summary:
    summary: "Ownership overview of a stock, with the top holders of each category"
    description: "The breakdown of a company's major holders together with the leading names in each holder category."
    keywords: [ownership, ownership structure, shareholders, holders, owners, shareholder base]
    questions: ["Who owns <company>?", "<company> ownership structure", "Overview of <company> shareholders"]
    returns:
      evidence: client
      rows: [top_institutional, top_funds]
      columns: {holder: text, shares: number, value: number, pct_held: number, pct_change: number, date_reported: date}
      order: ranked
      figures: [shares, value]
      covers: latest
      caveats: ["Holders report on different dates; see date_reported."]
  quotes_symbol_info:
    summary: "Detailed company information for one ticker"
    description: "The full information record of one listed company; narrow it with fields. Its main financial figures, grouped, are in quotes_symbol_statistics."
    weight: usual
    keywords: [company info, company profile, company overview, business description, about, sector, industry, headquarters, employees, website, company details]
    questions: ["What does <company> do?", "<company> company profile", "Tell me about <company>", "What sector and industry is <company> in?", "How many employees does <company> have?", "Where is <company> headquartered?", "Tell me about <company>", "How many people work for <company>?", "Where is <company> based?"]
    parameters:
      fields: {description: "Comma list of the reply's field names to keep; all of them when left out.", list: true}
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {longName: text, sector: text, industry: text, country: text, website: text, longBusinessSummary: text, fullTimeEmployees: number, marketCap: number, beta: number, dividendYield: number}
  quotes_symbol_insider_roster:
    summary: "Roster of a company's insiders"
    description: "The people who count as insiders of one company. quotes_symbol_holders_insiders gives insider holders with their recent trades."
    weight: niche
    keywords: [insider roster, insider list, insider names, directors]
    questions: ["<company> insider roster", "Who counts as an insider at <company>?"]
  quotes_symbol_insider_transactions:
    summary: "Insider trades of a stock from the market feed, without filters"
    description: "Trades by one company's insiders. For trades read from SEC filings, with date and type filters, use insiders_transactions."
    keywords: [insider transactions, insider trades, director dealings, insider activity]
    questions: ["Director dealings at <company>", "<company> insider activity", "Unfiltered list of insider trades in <company>"]
    returns:
      evidence: client
      rows: "."
      columns: {start_date: date, insider: text, position: text, transaction: text, ownership: text, shares: number, value: number}
      time: start_date
      order: time
      figures: [shares, value]
  quotes_symbol_insights:
    summary: "Research digest of a stock: technical events, valuation, key developments"
    description: "Research insights on one stock: technical events and key technicals, a valuation view, significant developments and SEC reports."
    keywords: [research insights, technical events, significant developments, key technicals, support and resistance, stock research]
    questions: ["Research insights on <company>", "Any significant developments at <company>?", "Technical events flagged for <company>"]
  quotes_symbol_institutional_holders:
    summary: "Plain list of a stock's institutional holders"
    description: "Institutions that hold one stock. The usual choice is quotes_symbol_holders_institutional."
    weight: niche
    keywords: [institutional holders, institutions, holder list, shareholders]
    questions: ["Plain institutional holder list for <company>", "<company> institutions list"]
    returns: {evidence: catalog, order: ranked}
  quotes_symbol_logo:
    summary: "Company logo details from Wikidata, as JSON"
    description: "Metadata of the logo that Wikidata holds for a ticker's company."
    institutions: ["Wikidata"]
    keywords: [logo, brand image, icon, logo URL, emblem]
    questions: ["<company> logo", "Where can I get the logo of <company>?", "Brand image for <company>"]
  quotes_symbol_logo_png:
    summary: "Redirect to a company's logo image, for embedding in a page"
    description: "Answers with a 302 redirect to an image, not with JSON: the Wikidata logo or picture, or else the website's favicon from DuckDuckGo. For data use quotes_symbol_logo."
    weight: niche
    institutions: ["Wikidata", "DuckDuckGo"]
    keywords: [logo PNG, image redirect, favicon, embed]
    questions: ["Embeddable PNG logo of <company>", "<company> favicon redirect"]
    parameters:
      width: {description: "Image width in pixels; a favicon is not scaled."}
  quotes_symbol_major_holders:
    summary: "Breakdown of a stock's ownership by type of holder"
    description: "How one company's shares divide among its major holder groups. For names use quotes_symbol_holders_summary."
    keywords: [major holders, ownership breakdown, percent held by insiders, percent held by institutions, insider ownership]
    questions: ["What percentage of <company> do institutions hold?", "<company> major holders breakdown", "How much of <company> is owned by insiders?"]
  quotes_symbol_market_cap:
    summary: "Market capitalization of a company, with its size class"
    description: "The current stock market value of one company and the size category it falls in."
    weight: top
    keywords: [market cap, market capitalization, market capitalisation, market value, mcap, company worth, company size, mega cap, large cap, mid cap, small cap]
    questions: ["What is the market cap of <company>?", "How much is <company> worth?", "<company> market capitalization", "Is <company> a large cap or a mid cap?", "How big is <company> by market value?", "Total value of all <company> shares"]
    returns: {evidence: catalog, covers: latest}
  quotes_symbol_multiple:
    summary: "Price or company info records for up to 10 tickers"
    description: "The price record or the detailed info record of several tickers at once. For prices alone market_batch_quotes takes twice as many."
    weight: niche
    keywords: [batch info, multiple symbols, several companies, bulk company info]
    questions: ["Company info for several tickers at once", "Batch info records of <company> and <company>"]
    parameters:
      symbol: {description: "Comma list of up to 10 tickers, such as AAPL,MSFT,NVDA.", list: true, max_items: 10}
      type: {description: "Which record to return for each ticker.", values: {price: [prices, quotes], info: [company info, profiles]}}
    returns: {evidence: catalog, covers: latest}
  quotes_symbol_mutualfund_holders:
    summary: "Plain list of the mutual funds that hold a stock"
    description: "Mutual funds that hold one stock. The usual choice is quotes_symbol_holders_funds."
    weight: niche
    keywords: [mutual fund holders, fund owners, holder list, shareholders]
    questions: ["Plain mutual fund holder list for <company>", "<company> mutualfund holders"]
    returns: {evidence: catalog, order: ranked}
  quotes_symbol_news:
    summary: "Latest news articles about one stock"
    description: "Recent articles on one ticker. Sugra's own tests had every ticker reported as not found; news_search and equities_symbol_news_sentiment work. For releases that the company filed with the SEC use quotes_symbol_press_releases."
    weight: top
    keywords: [stock news, company news, ticker news, headlines, articles, stories, latest news, breaking, coverage, catalyst]
    questions: ["Latest news on <company>", "<company> stock news", "Why is <company> stock moving today?", "What is happening with <company>?", "Recent headlines about <company>", "Why did <company> shares drop?", "Any stories on <company> this week?", "Why is <company> stock down today?", "Why is <company> up?"]
    parameters:
      count: {description: "How many articles to return.", kind: count}
      tab: {description: "news for articles, press for press releases, all for both.", values: {press: [press releases], all: [news and press releases]}}
    returns:
      evidence: client
      rows: "."
      columns: {title: text, link: text, description: text, source: text}
      order: time
  quotes_symbol_options:
    summary: "Option expiration dates available for a ticker"
    description: "The dates on which a ticker's listed options expire. Pass one to quotes_symbol_options_date for the chain."
    keywords: [option expirations, expiry dates, expiries, weeklies, LEAPS, options calendar]
    questions: ["When do <company> options expire?", "<company> option expiration dates", "Which expiries are listed for <company>?"]
    returns:
      evidence: client
      rows: expirations
      layout: values
      columns: {value: date}
      time: value
      order: upcoming
      covers: future
  quotes_symbol_options_date:
    summary: "Calls and puts of a ticker for one expiration date"
    description: "The option chain for one expiry, optionally within a strike range. quotes_symbol_options lists the dates; cboe_options_symbol needs no date and has Greeks."
    keywords: [options chain, calls, puts, strikes, strike range, straddle, expiry]
    questions: ["<company> calls and puts expiring on <date>", "Option chain of <company> between two strikes", "Straddle view of <company> options for <date>"]
    parameters:
      date: {description: "Expiration date, YYYY-MM-DD, as listed by quotes_symbol_options.", kind: date}
      straddle: {description: "true lays the chain out as straddles."}
      strike_min: {description: "Lowest strike price to keep.", kind: at_least, measures: [strike, strikes]}
      strike_max: {description: "Highest strike price to keep.", kind: at_most, measures: [strike, strikes]}
    returns:
      evidence: client
      rows: [calls, puts]
      columns: {contractSymbol: text, strike: number, lastPrice: number, change: number, percentChange: number, volume: number, openInterest: number, bid: number, ask: number, impliedVolatility: number, contractSize: text, lastTradeDate: date}
      beside: {expiration: date}
      order: none
      figures: [lastPrice]
      covers: latest
  quotes_symbol_press_releases:
    summary: "Press releases that a company filed as 8-K exhibits"
    description: "Releases attached as Exhibit 99 to one company's Form 8-K filings with the SEC, optionally with their text."
    institutions: ["US Securities and Exchange Commission (SEC)"]
    keywords: [press release, announcement, Exhibit 99, 8-K, official statement, earnings release text]
    questions: ["Latest press releases from <company>", "What has <company> officially announced?", "Text of the <company> earnings press release"]
    parameters:
      days: {description: "How many days to look back.", kind: days}
      limit: {description: "Most filings to return.", kind: count}
      include_content: {description: "true adds the text of the exhibits, for the five newest filings only; much slower."}
    returns:
      evidence: client
      covers: {span: history, days_back: 730}
      caveats:
        - {when: {include_content: "true"}, text: "Only the newest five releases carry their text."}
        - "Companies outside the US have none."
  quotes_symbol_price:
    summary: "Current price of one stock, ETF or index"
    description: "The latest quote of one ticker: price, change, currency, market cap and market state. For several tickers in one request use market_batch_quotes; for past prices, quotes_symbol_historical."
    weight: top
    default_for: [ticker]
    keywords: [stock price, share price, quote, current price, latest price, last price, live price, real-time quote, previous close, price today, price now, trading at, shares, price change, up or down, equity, ETF price, stock rate, share rate, stock value, share value, selling for, going for, opening price, stock market price, ticker price, in the green, in the red, tanking, today's close, index level, changing hands, priced at, "S&P 500", Dow Jones, Nasdaq]
    questions: ["What is the stock price of <company>?", "<company> share price", "How much is <company> trading at right now?", "<company> quote", "Is <company> stock up or down today?", "What does one share of <company> cost?", "Price of <company>", "How is <company> stock doing today?", "<company> stock", "How much is <company> selling for?", "How much does it cost to buy a share of <company>?", "What is the value of <company> stock?", "What is <company> stock at?", "How is <company> doing?", "Did <company> stock go up or down?", "What is the stock rate of <company>?", "How much is <company> worth per share?", "Where is the <index> today?", "Did <company> stock drop?", "<index> level", "What level is <company> at?"]
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {symbol: text, shortName: text, currency: text, marketState: text, regularMarketPrice: number, regularMarketChange: number, regularMarketPreviousClose: number, regularMarketOpen: number, regularMarketDayHigh: number, regularMarketDayLow: number, regularMarketChangePercent: number, regularMarketVolume: number, marketCap: number}
      figures: [regularMarketPrice]
      units:
        - {of: prices, unit: "the listing's currency"}
        - {of: regularMarketChangePercent, unit: "fraction (0.05 is 5%)"}
      covers: latest
      caveats: ["While the market is closed, the price is the last close."]
  quotes_symbol_price_insights:
    summary: "AI commentary, fair value estimate and anomalies for a stock's price"
    description: "Machine-made views on one stock: an estimate of fair value, detected anomalies and AI commentary. For a DCF whose assumptions you set use equities_symbol_intrinsic_value."
    keywords: [AI insights, AI commentary, fair value, anomaly detection, unusual price move]
    questions: ["AI take on the <company> share price", "Any price anomalies in <company>?", "Fair value estimate for <company>"]
  quotes_symbol_ratings:
    summary: "Ratings that analysts have given a stock"
    description: "Analyst ratings of one stock. See also quotes_symbol_recommendations, and quotes_symbol_upgrades_downgrades for rating changes."
    keywords: [analyst ratings, broker ratings, outperform, underperform, overweight, underweight]
    questions: ["<company> analyst ratings", "How do brokers rate <company>?", "Who rates <company> outperform?"]
  quotes_symbol_recent_performance:
    summary: "Total returns of a stock or ETF from one day to ten years"
    description: "Trailing total returns in percent, from adjusted closes: one day, one week, 1, 3 and 6 months, week, month, quarter and year to date, 1 to 5 and 10 years, and since inception. A window longer than the ticker's history is null."
    weight: usual
    keywords: [performance, returns, total return, trailing returns, YTD, year to date, one-year return, five-year return, percent gain, percent loss, MTD, QTD, since inception, ETF]
    questions: ["How has <company> stock performed this year?", "<company> YTD return", "How much has <company> gained in five years?", "One-year total return of <company>", "What would I have made holding <company> for ten years?", "How much is <company> up this month?", "How did <company> do last year?", "How has <company> done this year?", "Is <company> up or down over the past month?", "How did <company> do this week?", "How has <company> stock changed since last quarter?"]
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {symbol: text, one_day: number, wtd: number, one_week: number, mtd: number, one_month: number, qtd: number, three_month: number, six_month: number, ytd: number, one_year: number, two_year: number, three_year: number, four_year: number, five_year: number, ten_year: number, max: number}
      units: [{of: returns, unit: "percent, dividends included"}]
      caveats: ["A null or missing window is longer than the history; it is not zero."]
  quotes_symbol_recommendations:
    summary: "Analysts' buy, hold and sell recommendations for a stock"
    description: "What analysts recommend for one stock. For target prices use quotes_symbol_analyst_targets."
    weight: usual
    keywords: [analyst recommendations, buy, hold, sell, strong buy, consensus rating, analyst opinion, recommendation trend]
    questions: ["Is <company> a buy or a sell?", "What do analysts say about <company>?", "<company> analyst recommendations", "How many analysts recommend buying <company>?", "Consensus rating on <company>", "Is Wall Street bullish on <company>?"]
  quotes_symbol_sec_filings:
    summary: "A ticker's SEC filings of the last days, without a form filter"
    description: "Recent SEC filings of one company, 30 days back unless days says otherwise. To choose a form type or date range use fundamentals_ticker_filings."
    weight: niche
    institutions: ["Sugra Finance", "US Securities and Exchange Commission (SEC)"]
    keywords: [SEC filings, recent filings, filed lately, disclosures]
    questions: ["What did <company> file in the last 30 days?", "<company> filings of the past few days"]
    parameters:
      days: {description: "How many days to look back; 0 gives everything.", kind: days}
    returns:
      evidence: client
      caveats: [{when: {days: "30"}, text: "Only the last 30 days are here; days=0 gives all that are stored."}]
  quotes_symbol_splits:
    summary: "Stock split history of one ticker"
    description: "The past splits of one stock, newest first. For coming splits across the market use market_calendar_splits."
    keywords: [stock split, split history, reverse split, split ratio, share split]
    questions: ["When did <company> last split its stock?", "<company> split history", "How many times have <company> shares been split?"]
    parameters:
      limit: {description: "How many of the newest splits to return.", kind: count}
    returns:
      evidence: client
      rows: "."
      columns: {date: date, numerator: {type: number, unit: new shares}, denominator: {type: number, unit: old shares}}
      time: date
      order: time
      covers: history
  quotes_symbol_statistics:
    summary: "Key statistics and valuation multiples of a stock"
    description: "The main financial statistics of one stock, in groups: a selection from quotes_symbol_info. Look here for price-based multiples such as P/E, which fundamentals_ticker_ratios leaves out."
    weight: top
    keywords: [key statistics, key stats, valuation, multiples, P/E, PE ratio, price to earnings, forward PE, trailing PE, PEG, price to book, P/B, price to sales, EV/EBITDA, enterprise value, beta, 52-week high, 52-week low, float, shares outstanding]
    questions: ["What is the P/E ratio of <company>?", "<company> key statistics", "Valuation multiples of <company>", "Is <company> stock expensive relative to its earnings?", "<company> 52-week high and low", "What is the beta of <company>?", "Enterprise value of <company>", "<company> price to book"]
    returns: {evidence: catalog, covers: latest}
  quotes_symbol_technical_analysis:
    summary: "Latest technical indicators and trend signals of a stock"
    description: "Values at the newest daily bar, from a year of history: SMA 20, 50 and 200, EMA 12 and 26, MACD, RSI 14, Bollinger Bands, stochastic, ATR and OBV. It adds an RSI regime (overbought, oversold or neutral) and a trend that is bullish when SMA 50 is above SMA 200. No indicator history."
    weight: usual
    keywords: [technical analysis, technicals, technical indicators, RSI, MACD, moving averages, 50-day, 200-day, SMA, EMA, Bollinger Bands, stochastic, ATR, OBV, overbought, oversold, golden cross, death cross, trend]
    questions: ["Technical analysis of <company>", "Is <company> overbought or oversold?", "Is <company> in an uptrend?", "Current RSI and MACD of <company>", "Is <company> above its 200-day moving average?", "What do the chart signals say about <company>?"]
    returns: {evidence: catalog, covers: latest}
  quotes_symbol_timeseries:
    summary: "History of chosen fundamental fields of a company, out of 974 or more"
    description: "Time series of the financial fields you name for one ticker. For whole statements use quotes_symbol_periodicity_income_statement and its siblings; for items as filed with the SEC, fundamentals_ticker_history_concept."
    weight: niche
    keywords: [fundamental time series, field keys, financial metric history, trailing]
    questions: ["Time series of chosen fundamental fields for <company>", "TotalRevenue and NetIncome series of <company>"]
    parameters:
      type: {description: "Comma list of field keys, such as TotalRevenue,NetIncome,EBITDA.", list: true, values: {TotalRevenue: [revenue, total revenue, sales], NetIncome: [net income, net profit], EBITDA: [EBITDA]}}
      periodicity: {description: "annual, quarterly, trailing or monthly.", values: {annual: [annual, yearly], quarterly: [quarterly], trailing: [trailing, TTM]}}
      period1: {description: "Start as Unix time in seconds, such as 1704067200.", kind: start_period, date_format: unix}
      period2: {description: "End as Unix time in seconds.", kind: end_period}
    returns: {evidence: catalog, covers: history}
  quotes_symbol_transcript_event_id:
    summary: "Full transcript of one earnings call"
    description: "Everything said on one earnings call. It needs an event id from quotes_symbol_earnings_events, which was empty in Sugra's own tests; quotes_symbol_press_releases has the earnings releases."
    keywords: [earnings call transcript, conference call, management remarks, prepared remarks, analyst questions, call text, guidance]
    questions: ["Read the <company> earnings call transcript", "What did management say on the <company> call?", "Full text of a quarterly conference call"]
    parameters:
      event_id: {description: "Id of the call, from quotes_symbol_earnings_events."}
    returns:
      evidence: client
  quotes_symbol_upgrades_downgrades:
    summary: "Analyst upgrades and downgrades of a stock"
    description: "Changes in analysts' ratings of one stock. For rating actions across the market use analyst_actions_calendar."
    weight: usual
    keywords: [upgrade, downgrade, rating changes, upgraded, downgraded, broker calls, rating history]
    questions: ["Who upgraded <company>?", "Has <company> been downgraded lately?", "<company> upgrades and downgrades", "Recent rating changes on <company>", "Which brokers changed their mind about <company>?", "Analyst rating history of <company>"]
  quotes_symbol_periodicity_balance_sheet:
    summary: "Balance sheet from the market feed, not tied to SEC filings"
    description: "Annual or quarterly assets, liabilities, equity, cash and debt of one ticker. For a company that files with the SEC prefer fundamentals_ticker_balance."
    keywords: [balance sheet, assets, liabilities, equity, cash, debt, foreign listing, non-US company]
    questions: ["Balance sheet of a company listed outside the US", "Assets and liabilities of <company> from the market feed", "Quarterly balance sheet of a foreign listing"]
    parameters:
      periodicity: {description: "Fiscal years or quarters; annual is customary.", values: {annual: [annual, yearly, full year], quarterly: [quarterly, by quarter, last quarter, latest quarter, quarter, quarters, Q1, Q2, Q3, Q4]}, customary: "annual"}
    returns:
      evidence: client
      rows: data
      layout: matrix
      columns: {TotalAssets: number, TotalLiabilitiesNetMinorityInterest: number}
      order: time
      figures: [TotalAssets]
      covers: history
  quotes_symbol_periodicity_cash_flow:
    summary: "Quarterly cash flow of a company, or annual and trailing, from the market feed"
    description: "Cash from operations, investing and financing of one ticker, with capex and free cash flow. Its quarters are single quarters. For the fiscal years of a company that files with the SEC prefer fundamentals_ticker_cashflow."
    keywords: [cash flow statement, free cash flow, FCF, capex, quarterly cash flow, quarterly free cash flow, quarterly capex, operating cash flow, capital expenditure, first quarter, second quarter, third quarter, fourth quarter, last quarter, latest quarter, by quarter, TTM, trailing twelve months, foreign listing, non-US company]
    questions: ["Operating cash flow of <company> by quarter", "<company> free cash flow last quarter", "Quarterly capex of <company>", "Trailing twelve month free cash flow of <company>", "Cash flow statement of a company listed outside the US", "<company> TTM operating cash flow"]
    parameters:
      periodicity: {description: "Fiscal years, quarters or the trailing period; annual is customary.", values: {annual: [annual, yearly, full year], quarterly: [quarterly, by quarter, last quarter, latest quarter, quarter, quarters, Q1, Q2, Q3, Q4], trailing: [trailing, TTM, LTM, trailing twelve months]}, customary: "annual"}
    returns: {evidence: client, rows: data, layout: matrix, order: time, covers: history}
  quotes_symbol_periodicity_income_statement:
    summary: "Quarterly revenue and profit of a company, or annual and trailing, from the market feed"
    description: "Sales, gross and operating profit, net income and EPS of one ticker. Its quarters are single quarters. For the fiscal years of a company that files with the SEC prefer fundamentals_ticker_income."
    weight: usual
    keywords: [income statement, revenue, net income, profit and loss, quarterly revenue, quarterly sales, quarterly profit, quarterly net income, quarterly income statement, sales, profit, earn, gross profit, operating income, operating profit, cost of revenue, operating expenses, first quarter, second quarter, third quarter, fourth quarter, last quarter, latest quarter, by quarter, TTM, trailing twelve months, foreign listing, non-US company, diluted EPS, basic EPS]
    questions: ["Quarterly revenue of <company>", "<company> revenue last quarter", "How much profit did <company> make in the latest quarter?", "<company> net income by quarter", "<company> sales in the third quarter", "<company> Q2 revenue", "Trailing twelve month revenue of <company>", "Income statement of a company listed outside the US", "<company> TTM net income"]
    parameters:
      periodicity: {description: "Fiscal years, quarters or the trailing period; annual is customary.", values: {annual: [annual, yearly, full year], quarterly: [quarterly, by quarter, last quarter, latest quarter, quarter, quarters, Q1, Q2, Q3, Q4], trailing: [trailing, TTM, LTM, trailing twelve months]}, customary: "annual"}
    returns:
      evidence: client
      rows: data
      layout: matrix
      columns: {TotalRevenue: number, CostOfRevenue: number}
      order: time
      figures: [TotalRevenue]
      covers: history
