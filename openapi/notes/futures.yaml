defaults:
  institutions: ["Sugra Finance"]
  keywords: [futures]
  parameters:
    root: {description: "Futures root symbol without a month code, such as CL (WTI crude oil), GC (gold) or VX (VIX).", values: {CL: [WTI, crude oil, crude, WTI crude], GC: [gold], VX: [VIX]}}
    max_contracts: {description: "How many consecutive expirations to return, starting with the nearest.", kind: count}
operations:
  futures_roots:
    summary: "Futures root symbols, with sector, exchange and multiplier"
    description: "The roots that the other futures operations take, each with its sector, exchange, currency and contract multiplier."
    weight: lookup
    keywords: [root symbols, futures list, contract codes, futures tickers]
    questions: ["Which futures are available?", "What is the root symbol of a futures contract?"]
    parameters:
      sector: {description: "Keep one sector, such as energy.", values: {energy: [energy]}}
      exchange: {description: "Keep one exchange, such as NYMEX.", values: {NYMEX: [NYMEX]}}
  futures_root_contracts:
    summary: "Listed contracts of a future, with price, volume and open interest"
    description: "The dated contracts of one root, nearest first, each with its expiration, last price, volume and open interest. futures_roots lists the roots."
    keywords: [contract chain, contract months, delivery months, expirations, open interest, volume, roll]
    questions: ["List the <commodity> futures contracts", "Open interest by contract month", "When does the front <commodity> contract expire?"]
    returns:
      evidence: client
      order: upcoming
      units:
        - {of: price, unit: US cents a bushel, when: {root: [ZC, ZW, ZS]}}
        - {of: price, unit: USD a barrel, when: {root: [CL, BZ]}}
        - {of: price, unit: USD per million Btu, when: {root: NG}}
        - {of: price, unit: USD a gallon, when: {root: [RB, HO]}}
        - {of: price, unit: USD a troy ounce, when: {root: [GC, SI]}}
      covers: latest
      caveats: [{when: {root: ZQ}, text: "These are prices; the implied rate is 100 less the price."}]
  futures_root_curve:
    summary: "Forward curve of a future, labelled contango or backwardation"
    description: "The last price at each successive expiration of one root, and the shape they make. futures_roots lists the roots."
    keywords: [futures curve, forward curve, term structure, contango, backwardation, calendar spread, strip, futures strip]
    questions: ["Is <commodity> in contango or backwardation?", "<commodity> forward curve", "VIX futures curve", "Are later deliveries dearer than the front month?"]
    parameters:
      include_weeklies: {description: "true adds weekly expirations; it works for VX only."}
    returns:
      evidence: client
      rows: points
      columns: {expiration: date, price: number}
      beside: {as_of: date}
      time: expiration
      order: upcoming
      figures: [price]
      units:
        - {of: price, unit: US cents a bushel, when: {root: [ZC, ZW, ZS]}}
        - {of: price, unit: USD a barrel, when: {root: [CL, BZ]}}
        - {of: price, unit: USD per million Btu, when: {root: NG}}
        - {of: price, unit: USD a gallon, when: {root: [RB, HO]}}
        - {of: price, unit: USD a troy ounce, when: {root: [GC, SI]}}
      covers: latest
      caveats: [{when: {root: ZQ}, text: "These are prices; the implied rate is 100 less the price."}]
  futures_root_historical:
    summary: "Price history of a future: front month or one dated contract"
    description: "OHLCV bars of the continuous front month, or of one contract when expiration is given. Send either period or start and end, never both. futures_roots lists the roots."
    weight: usual
    keywords: [futures prices, futures price history, front month, continuous contract, OHLCV, futures chart, commodity futures, per ounce, per barrel, candles]
    questions: ["<commodity> futures price history", "Chart <commodity> futures over the last year", "Daily bars of the front-month contract", "How have <commodity> futures moved this month?", "Past prices of the December contract", "<commodity> futures prices", "<commodity> price today", "What is <commodity> trading at now?"]
    parameters:
      period: {description: "Look-back from today: 1d, 5d, 1mo, 3mo, 6mo, 1y, 2y, 5y, 10y, ytd or max. Leave out when sending start and end.", kind: range, choices: [1d, 5d, 1mo, 3mo, 6mo, 1y, 2y, 5y, 10y, ytd, max]}
      start: {description: "First day, YYYY-MM-DD. Not together with period.", kind: start_date}
      end: {description: "End of the window, YYYY-MM-DD. Not together with period.", kind: end_date}
      interval: {description: "Bar size: 1m, 5m, 15m, 1h, 1d, 1wk or 1mo. 1m is a minute, 1mo a month.", values: {1m: [1-minute], 5m: [5-minute], 15m: [15-minute], 1h: [hourly], 1d: [daily], 1wk: [weekly], 1mo: [monthly]}}
      expiration: {description: "Month in which one contract expires, YYYY-MM; the continuous front month when left out."}
    returns:
      evidence: client
      rows: data
      columns: {date: date, open: number, high: number, low: number, close: number, volume: number}
      time: date
      order: time
      figures: [close]
      units:
        - {of: prices, unit: US cents a bushel, when: {root: [ZC, ZW, ZS]}}
        - {of: prices, unit: USD a barrel, when: {root: [CL, BZ]}}
        - {of: prices, unit: USD per million Btu, when: {root: NG}}
        - {of: prices, unit: USD a gallon, when: {root: [RB, HO]}}
        - {of: prices, unit: USD a troy ounce, when: {root: [GC, SI]}}
      covers: history
      caveats:
        - {when: {root: ZQ}, text: "These are prices; the implied rate is 100 less the price."}
        - {when: {expiration: ""}, text: "The series jumps when the front contract rolls, so a change across a roll misleads."}
        - {when: {root: GC}, text: "This is the futures price, not the spot fixing."}
  futures_root_info:
    summary: "Contract specifications and front-month quote of a future"
    description: "One root's sector, exchange, currency and multiplier, with a quote for its front contract. futures_roots lists the roots."
    keywords: [contract specs, contract size, multiplier, futures quote, front-month price]
    questions: ["Where are <commodity> futures trading now?", "Contract size of <commodity> futures", "On which exchange does this future trade?"]
