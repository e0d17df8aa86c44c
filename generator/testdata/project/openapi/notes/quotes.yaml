defaults:
  institutions: ["Bourse de Genève (BG)"]
  countries: ["NO"]
  duration: slow
  keywords: [shares]
  parameters:
    symbol: {description: "A ticker, such as AAPL.", kind: ticker}
operations:
  quotes_history:
    summary: "Price history of a stock"
    weight: top
    keywords: [chart]
    questions: ["How has <company> done?"]
    parameters:
      limit: {kind: count}
      interval: {values: {1wk: [weekly], 1d: [daily]}}
  post_quotes_screen:
    reviewed: true
    duration: heavy
