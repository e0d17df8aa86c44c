defaults:
  institutions: ["Kalshi"]
  keywords: [prediction market]
  parameters:
    limit: {description: "How many records to return at most.", kind: count}
    series_ticker: {description: "Kalshi series ticker, such as KXPRES; not a stock symbol."}
    ticker: {description: "Kalshi market ticker, such as KXELECPRES-24NOV05-DTRUMP, taken from an event's markets; not a stock symbol."}
operations:
  kalshi_candlesticks_series_ticker_ticker:
    summary: "Price history of one Kalshi market, as candles"
    description: "Open, high, low and close with bid, ask, volume and open interest, by minute, hour or day, for up to 30 days. It needs both the series and the market ticker; start from kalshi_events."
    keywords: [candlesticks, OHLC, odds history, contract price chart, open interest]
    questions: ["How have the odds of this Kalshi market moved?", "Kalshi contract price history", "hourly candles for a Kalshi ticker"]
    parameters:
      period: {description: "Minutes in each candle: 1, 60 or 1440.", values: {"1": [by the minute, minute candles], "60": [hourly], "1440": [daily]}}
      hours_back: {description: "How many hours back to go.", kind: hours}
    returns:
      evidence: client
      units: [{of: volume and open interest, unit: "contracts, each paying 1 USD"}]
      covers: history
  kalshi_events:
    summary: "Kalshi events with their yes/no markets"
    description: "Events on Kalshi, the CFTC-regulated exchange, each with its markets; topics include politics, economics, weather and sports. Set status to open for live ones. It has no text search: predictions_search has one, for Polymarket."
    weight: usual
    keywords: [event contracts, odds, regulated betting, yes no contracts, open markets, binary contracts]
    questions: ["What markets are open on Kalshi?", "Kalshi odds", "list Kalshi events", "What can I bet on at Kalshi?", "CFTC-regulated event contracts", "Kalshi events in one series"]
    parameters:
      status: {description: "Only events in this state. Left out, every state is included.", values: {unopened: [unopened, not yet open], open: [open, live, active], closed: [closed], settled: [settled, resolved]}}
  kalshi_events_event_ticker:
    summary: "One Kalshi event and its markets, by event ticker"
    description: "A single event with every market under it. kalshi_events lists the tickers."
    keywords: [event ticker, event details, event contract, outcomes]
    questions: ["Show the Kalshi event KXELECPRES", "Which contracts belong to this Kalshi event?", "Kalshi event by ticker"]
    parameters:
      event_ticker: {description: "Kalshi event ticker, such as KXELECPRES; not a stock symbol."}
  kalshi_historical_markets:
    summary: "Settled Kalshi markets and how they resolved"
    description: "Archived markets with their final yes or no result, optionally for one series."
    keywords: [settled markets, resolved, final result, past outcomes, archive]
    questions: ["How did past Kalshi markets resolve?", "settled Kalshi contracts", "Did this Kalshi market end yes or no?"]
  kalshi_historical_trades:
    summary: "Archived Kalshi trades from before the cutoff date"
    description: "Older trades that have moved to the archive, optionally for one market. Newer ones are in kalshi_trades."
    weight: niche
    keywords: [archived trades, old trades, trade archive, historical fills]
    questions: ["Archived Kalshi trades", "old trades of a finished Kalshi market"]
  kalshi_milestones:
    summary: "Live sports scores and event milestones on Kalshi"
    description: "Milestones that Kalshi follows, with scores in sports such as basketball, football and golf. It cannot be filtered by team or sport."
    keywords: [milestones, live scores, sports, basketball, football, golf]
    questions: ["Kalshi live sports scores", "Which games is Kalshi tracking?", "Kalshi milestones"]
  kalshi_orderbook_ticker:
    summary: "Order book of one Kalshi market"
    description: "The price levels on the yes and no sides of a market. Take its ticker from kalshi_events."
    keywords: [order book, market depth, bids, yes no levels, liquidity]
    questions: ["Kalshi order book for a market", "How deep is this Kalshi contract?", "yes and no bids on Kalshi"]
    parameters:
      depth: {description: "How many price levels to return.", kind: count}
    returns:
      evidence: client
      units:
        - {of: price, unit: "cents (65 is a 65% chance)"}
        - {of: size, unit: contracts}
      covers: latest
      caveats: ["Both the yes and the no side list bids."]
  kalshi_status:
    summary: "Whether the Kalshi exchange is up and trading"
    description: "Flags that tell whether the exchange is active and whether trading is on."
    weight: niche
    keywords: [exchange status, trading active, downtime, halted]
    questions: ["Is Kalshi trading right now?", "Is Kalshi down?"]
    returns: {evidence: catalog, covers: latest}
  kalshi_trades:
    summary: "Latest trades on Kalshi"
    description: "Recent trades with time, taker side, yes and no prices and count, across the exchange or for one market. Older ones are in kalshi_historical_trades."
    keywords: [recent trades, trade tape, fills, taker side]
    questions: ["Latest Kalshi trades", "What are people buying on Kalshi?", "last trades in a Kalshi market"]
