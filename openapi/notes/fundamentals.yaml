defaults:
  institutions: ["US Securities and Exchange Commission (SEC)"]
  keywords: [fundamentals]
  parameters:
    ticker: {description: "Ticker of a company that files with the SEC, such as AAPL.", kind: ticker}
    periods: {description: "How many fiscal years or quarters to return.", kind: count, unit: year}
    form: {description: "10-K for fiscal years, 10-Q for quarterly filings, whose income and cash flows are fiscal year to date, not one quarter.", values: {"10-K": [annual, yearly, full year, 10-K], "10-Q": [10-Q]}}
    usd: {description: "true adds val_usd to the amounts of a foreign filer (20-F or 40-F), at the reference rate of the period's last day. Dollar filers are unaffected."}
    taxonomy: {description: "XBRL taxonomy of the concept: us-gaap for financial items, dei for facts about the filer."}
    concept: {description: "Exact XBRL concept name, such as Revenues or Assets; fundamentals_ticker_concepts lists those a company uses.", values: {Revenues: [revenue, revenues, sales], Assets: [total assets]}}
    start_date: {description: "Earliest filing date, YYYY-MM-DD.", kind: start_date}
    end_date: {description: "Latest filing date, YYYY-MM-DD.", kind: end_date}
    limit: {description: "Most filings to return.", kind: count}
operations:
  fundamentals_frames_concept:
    summary: "Rank all SEC filers by one reported financial item"
    description: "Companies ordered by one XBRL concept in one calendar period, out of the 2,000 to 6,000 that report it. The period defaults to CY2024, not to the newest; balance sheet items need an instant such as CY2024Q4I."
    keywords: [company ranking, largest companies by revenue, top companies, league table, XBRL frames, cross-company]
    questions: ["Which companies have the highest revenue?", "Rank SEC filers by total assets", "Top 10 US companies by sales"]
    countries: ["US"]
    parameters:
      concept: {description: "Exact XBRL concept name, such as Revenues or Assets."}
      period: {description: "CY2024 for a year, CY2024Q1 for a quarter, CY2024Q4I for a balance at a quarter's end."}
      unit: {description: "Unit of the concept: USD, USD/shares, shares or pure."}
      top_n: {description: "How many companies to return.", kind: count}
      sort: {description: "desc puts the largest first, asc the smallest."}
    returns:
      evidence: client
      rows: ranking
      columns: {rank: number, entity_name: text, cik: text, val: {type: number, unit: "{unit}"}, end: date}
      beside: {unit: text}
      order: ranked
      figures: [val]
      covers: history
      caveats: ["Each company's figure ends with its own fiscal period; see end."]
  fundamentals_line_item_name:
    summary: "One financial item, by plain name, compared across up to 25 companies"
    description: "A single item such as revenue or capex for several SEC filers, IFRS filers included, each value with its source filing. Periods follow each company's own fiscal calendar. Check every ticker's status (not_found, concept_absent, timeout); an unknown name gives 422 with the valid ones."
    keywords: [compare companies, peer comparison, side by side, line item, compare revenue, compare capex, multiple tickers]
    questions: ["Compare the revenue of <company> and <company>", "Capex of <company>, <company> and <company>", "Which of these companies has the most free cash flow?"]
    parameters:
      name: {description: "Item name, such as revenue, capex, free_cash_flow, operating_cash_flow or total_assets.", values: {revenue: [revenue, revenues, sales], capex: [capex, capital expenditure, capital spending], free_cash_flow: [free cash flow, FCF], operating_cash_flow: [operating cash flow, cash from operations], total_assets: [total assets]}}
      tickers: {description: "Comma list of up to 25 tickers, such as AAPL,MSFT,NVDA.", kind: ticker, list: true, max_items: 25}
    returns:
      evidence: client
      covers: history
      caveats:
        - {when: {form: "10-Q"}, text: "In a 10-Q, income, costs and cash flows may be fiscal year to date, not one quarter; check the span of each figure."}
        - "Periods follow each company's own fiscal year, so they may not line up."
  fundamentals_search:
    summary: "Search the text of all SEC filings for words or a phrase"
    description: "EDGAR full-text search: the filings that match, with company, form, date and relevance score. To list one company's filings use fundamentals_ticker_filings."
    weight: usual
    countries: ["US"]
    keywords: [full-text search, EDGAR search, search filings, filings mentioning, keyword in 10-K, disclosures, EFTS, phrase]
    questions: ["Which companies mention <topic> in their 10-K?", "Search SEC filings for <topic>", "Find filings that discuss <topic>", "EDGAR full text search", "Who disclosed <topic> to regulators this year?", "8-K filings containing a phrase"]
    parameters:
      q: {description: "Words to find; put an exact phrase in double quotes.", kind: text}
      forms: {description: "Comma list of SEC form types to search, such as 10-K,10-Q.", list: true, values: {"10-K": [10-K, annual reports], "10-Q": [10-Q, quarterly reports], "8-K": [8-K, current reports]}}
    returns:
      evidence: client
      covers: history
      caveats: ["A hit may be boilerplate or a list of exhibits, and no event."]
  fundamentals_ticker_asset_detail:
    summary: "Goodwill, intangibles, property, inventory and receivables of a company"
    description: "The asset side in detail, from SEC filings, including equity investments. For totals use fundamentals_ticker_balance."
    keywords: [goodwill, intangible assets, PPE, property plant and equipment, inventory, accounts receivable, equity investments, PP&E, net PP&E]
    questions: ["How much goodwill does <company> carry?", "<company> inventory and receivables", "Value of the plant and equipment of <company>"]
    parameters:
      form: {values: {"10-K": [annual, yearly, full year, 10-K], "10-Q": [quarterly, last quarter, latest quarter, 10-Q]}}
    returns: {evidence: catalog, covers: history, paging: {size: periods}}
  fundamentals_ticker_balance:
    summary: "Balance sheet of a company, from its SEC filings"
    description: "Assets, liabilities, equity, cash and debt by fiscal year or quarter. Annual requests also cover IFRS filers of 20-F and 40-F, with null for lines that IFRS lacks. For a company that does not file with the SEC use quotes_symbol_periodicity_balance_sheet."
    weight: usual
    keywords: [balance sheet, total assets, liabilities, shareholders equity, cash, cash on hand, debt, total debt, book value, financial position, net worth, financial statements, total liabilities, retained earnings, accounts payable, current assets, current liabilities, working capital, cash and cash equivalents, long-term debt, statement of financial position, stockholders equity, cash equivalents, short-term investments]
    questions: ["<company> balance sheet", "How much cash does <company> have?", "How much debt does <company> carry?", "Total assets and liabilities of <company>", "Quarterly balance sheet of <company>", "What does <company> own and owe?", "What does <company> own and owe?"]
    parameters:
      form: {values: {"10-K": [annual, yearly, full year, 10-K], "10-Q": [quarterly, last quarter, latest quarter, 10-Q]}}
    returns:
      evidence: client
      units:
        - {of: amounts, unit: "USD, or a foreign filer's own currency", when: {usd: "false"}}
        - {of: amounts, unit: "USD, or a foreign filer's own currency with USD in val_usd", when: {usd: "true"}}
      covers: history
      paging: {size: periods}
  fundamentals_ticker_bank_metrics:
    summary: "Loans, deposits, interest margin and capital ratios of a listed bank"
    description: "Banking figures from one institution's SEC filings: loans and provisions, deposits, net interest income and margin, Tier 1, CET1 and leverage ratios, nonperforming assets, securities, book value, ROE, ROA and the efficiency ratio."
    keywords: [bank metrics, CET1, Tier 1 capital, net interest margin, NIM, net interest income, deposits, loan book, loan loss provisions, nonperforming assets, efficiency ratio]
    questions: ["What is the CET1 ratio of <company>?", "<company> net interest margin", "Loans and deposits of <company>", "How well capitalized is this bank?"]
    returns:
      evidence: client
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "In a 10-Q, income, costs and cash flows may be fiscal year to date, not one quarter; check the span of each figure."}]
  fundamentals_ticker_cashflow:
    summary: "Cash flow statement of a company, from its SEC filings"
    description: "Cash from operations, investing and financing, with capex and free cash flow, by fiscal year; from a 10-Q they are fiscal year to date. Annual requests also cover IFRS filers of 20-F and 40-F, whose capex is the somewhat wider purchase of noncurrent assets. For single quarters or other companies use quotes_symbol_periodicity_cash_flow."
    weight: usual
    keywords: [cash flow statement, cash flow, free cash flow, FCF, operating cash flow, capex, capital expenditure, investing activities, financing activities, cash burn, financial statements, dividends paid, share repurchases, buying back shares, operating activities, depreciation and amortization]
    questions: ["<company> cash flow statement", "What is the free cash flow of <company>?", "How much does <company> spend on capex?", "Is <company> burning cash?", "How much cash does the business of <company> generate?"]
    returns:
      evidence: client
      units:
        - {of: amounts, unit: "USD, or a foreign filer's own currency", when: {usd: "false"}}
        - {of: amounts, unit: "USD, or a foreign filer's own currency with USD in val_usd", when: {usd: "true"}}
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "10-Q amounts are fiscal year to date (3, 6 or 9 months), not one quarter. For a quarter, subtract the prior 10-Q of that year or use quotes_symbol_periodicity_cash_flow."}]
  fundamentals_ticker_concepts:
    summary: "XBRL concept names that a company reports"
    description: "Every concept available for one filer: the names that fundamentals_ticker_xbrl and fundamentals_ticker_history_concept take."
    weight: lookup
    keywords: [XBRL concepts, XBRL tags, available fields, concept names]
    questions: ["Which XBRL tags does <company> use?", "List the concepts available for <company>"]
  fundamentals_ticker_debt_maturity:
    summary: "When a company's long-term debt falls due"
    description: "Debt due in each of the next five years and after, from SEC filings, with the current and noncurrent parts and commercial paper."
    keywords: [debt maturity, maturity schedule, maturity wall, refinancing, repayments, long-term debt, commercial paper]
    questions: ["When does the debt of <company> mature?", "<company> debt maturity schedule", "How much must <company> repay next year?"]
    parameters:
      form: {values: {"10-K": [annual, yearly, full year, 10-K], "10-Q": [quarterly, last quarter, latest quarter, 10-Q]}}
    returns: {evidence: catalog, covers: history, paging: {size: periods}}
  fundamentals_ticker_ebitda:
    summary: "EBITDA of a company, reported or computed from SEC filings"
    description: "EBITDA by fiscal year or quarter: as tagged in the filing, or else operating income plus depreciation. The reply says which, with the components."
    keywords: [EBITDA, earnings before interest taxes depreciation and amortization, depreciation, operating earnings, adjusted EBITDA]
    questions: ["What is the EBITDA of <company>?", "EBITDA trend of <company> over five years"]
    returns:
      evidence: client
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "In a 10-Q, income, costs and cash flows may be fiscal year to date, not one quarter; check the span of each figure."}]
  fundamentals_ticker_filings:
    summary: "SEC filings of one company, with links to the documents"
    description: "One company's EDGAR filings, by form type and date, each with a direct link. To search inside filings use fundamentals_search."
    weight: usual
    keywords: [SEC filings, EDGAR, 10-K, 10-Q, 8-K, annual report, quarterly report, filing history, latest filing, regulatory filings, filing links, proxy statement]
    questions: ["Latest SEC filings of <company>", "Find the most recent 10-K of <company>", "<company> annual report", "8-K filings by <company> this year", "What has <company> filed with the SEC?", "Link to the last 10-Q of <company>"]
    parameters:
      form: {description: "Keep one SEC form type, such as 10-K, 10-Q or 8-K; all forms when left out.", values: {"10-K": [10-K, 10K, annual report], "10-Q": [10-Q, 10Q, quarterly report], "8-K": [8-K, 8K, current report], DEF 14A: [DEF 14A, proxy statement], S-1: [S-1], 20-F: [20-F]}}
    returns:
      evidence: client
      covers: history
      paging: date
      caveats:
        - "The list does not reach back far, so an old filing may exist and be missing."
        - {when: {form: "8-K"}, text: "The rows lack item codes; sec_edgar_8_k_cik_material_events has them."}
  fundamentals_ticker_history_concept:
    summary: "Whole reported history of one XBRL concept for a company"
    description: "Every value that one filer has reported for a concept, in some cases over 37 years. Concept names differ between companies: fundamentals_ticker_concepts lists them."
    keywords: [long-term history, XBRL concept, decades, full time series, all years]
    questions: ["Full history of one XBRL concept for <company>", "Total assets of <company> over the decades", "Longest available series of a reported item"]
    parameters:
      form: {description: "10-K for annual values, 10-Q for those of quarterly filings, which may be year to date; all when left out."}
    returns:
      evidence: client
      rows: data
      columns: {end: date, val: number, unit: text}
      time: end
      order: time
      figures: [val]
      covers: history
      caveats: [{when: {form: ["", "10-Q"]}, text: "Figures that end on one day may span a quarter, the year to date or a year; do not add or compare them blindly."}]
  fundamentals_ticker_income:
    summary: "Income statement of a company: revenue, profit and EPS from SEC filings"
    description: "Sales, gross and operating profit, net income and EPS by fiscal year; from a 10-Q they are fiscal year to date. Annual requests also cover IFRS filers of 20-F and 40-F, with null for lines that IFRS lacks. For single quarters, trailing figures or a company that does not file with the SEC, use quotes_symbol_periodicity_income_statement."
    weight: top
    keywords: [income statement, revenue, sales, turnover, net income, profit, net profit, gross profit, operating income, EPS, profit and loss, "P&L", top line, bottom line, revenue growth, financials, financial statements, annual results, net earnings, net sales, cost of revenue, cost of goods sold, COGS, operating expenses, SG&A, R&D, research and development, interest expense, diluted EPS, earn, statement of operations, gross margin, operating margin, net margin, operating profit, tax expense, effective tax rate, basic EPS, expense]
    questions: ["What is the revenue of <company>?", "<company> income statement", "How much profit did <company> make last year?", "<company> net income over five years", "Is <company> profitable?", "How much money does <company> make?", "How fast are sales growing at <company>?", "How much did <company> make last year?"]
    returns:
      evidence: client
      units:
        - {of: amounts, unit: "USD, or a foreign filer's own currency", when: {usd: "false"}}
        - {of: amounts, unit: "USD, or a foreign filer's own currency with USD in val_usd", when: {usd: "true"}}
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "10-Q amounts are fiscal year to date (3, 6 or 9 months), not one quarter. For a quarter, subtract the prior 10-Q of that year or use quotes_symbol_periodicity_income_statement."}]
  fundamentals_ticker_leases:
    summary: "Operating lease assets, liabilities and payment schedule of a company"
    description: "Right-of-use assets, lease liabilities and costs from SEC filings, with the payments due in years one to five and later."
    keywords: [leases, operating lease, right-of-use, ROU assets, lease liabilities, rent commitments]
    questions: ["Lease obligations of <company>", "How much rent is <company> committed to pay?", "<company> right-of-use assets"]
    returns:
      evidence: client
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "In a 10-Q, income, costs and cash flows may be fiscal year to date, not one quarter; check the span of each figure."}]
  fundamentals_ticker_overview:
    summary: "Latest headline financials of a company in one reply"
    description: "The newest revenue, net income, EPS, assets, debt and cash flow from SEC filings, IFRS filers of 20-F and 40-F included. For several periods use fundamentals_ticker_income and its siblings."
    weight: usual
    keywords: [financial overview, key financials, financial summary, financial snapshot, headline numbers, financial highlights]
    questions: ["<company> fundamentals", "Give me a financial overview of <company>", "Key financials of <company>", "How is <company> doing financially?", "Summarize the latest numbers of <company>", "<company> financial highlights"]
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {ticker: text, revenue.end: date, revenue.val: number, gross_profit.val: number, operating_income.val: number}
      order: none
      units:
        - {of: amounts, unit: "USD, or a foreign filer's own currency", when: {usd: "false"}}
        - {of: amounts, unit: "USD, or a foreign filer's own currency with USD in val_usd", when: {usd: "true"}}
      covers: latest
      caveats: ["An item that the company no longer reports keeps its old date; check each one's end."]
  fundamentals_ticker_profile:
    summary: "SEC registration details of a company: SIC code, address, fiscal year end"
    description: "What EDGAR records about a filer: SIC industry, filer category, state of incorporation, fiscal year end, address and phone, tickers and exchanges, public float, shares outstanding and recent filing dates."
    keywords: [SIC code, state of incorporation, fiscal year end, registrant, filer category, public float, business address, CIK]
    questions: ["Where is <company> incorporated?", "SIC code of <company>", "When does the fiscal year of <company> end?", "EDGAR registrant profile of <company>"]
    returns:
      evidence: client
      units: [{of: public float, unit: USD}]
      caveats: ["The public float is a dollar value at the date of the filing, not a count of shares."]
  fundamentals_ticker_ratios:
    summary: "Margins, returns, leverage and liquidity ratios of a company"
    description: "About 26 ratios from the newest SEC filing: margins, ROE, ROA, ROIC, leverage, liquidity, efficiency, per-share and cash flow measures. None uses the share price: for P/E, P/B, EV/EBITDA or yields use quotes_symbol_statistics."
    weight: usual
    keywords: [financial ratios, profit margin, gross margin, operating margin, net margin, ROE, return on equity, ROA, return on assets, ROIC, debt to equity, current ratio, quick ratio, leverage, liquidity, profitability, asset turnover, interest coverage]
    questions: ["What is the return on equity of <company>?", "<company> profit margins", "Debt to equity ratio of <company>", "Financial ratios of <company>", "How leveraged is <company>?", "Can <company> cover its short-term bills?"]
    parameters:
      usd: {description: "true adds the reporting currency and its dollar rate at the period's end. The ratios themselves do not change."}
    returns:
      evidence: client
      rows: ratios
      layout: record
      columns: {gross_margin: number, operating_margin: number, net_margin: number, return_on_equity: number, return_on_assets: number, debt_to_equity: number, current_ratio: number, quick_ratio: number, book_value_per_share: number}
      beside: {ticker: text, as_of: date}
      units: [{of: ratios, unit: "plain ratios, not percent"}]
      covers: latest
      caveats: ["There are no price multiples here; quotes_symbol_statistics has them."]
  fundamentals_ticker_shares_detail:
    summary: "Share counts and stock-based compensation of a company"
    description: "Authorized, issued, outstanding and weighted average shares by period, from SEC filings, with stock compensation, options and dividends per share."
    keywords: [shares outstanding, share count, dilution, stock-based compensation, SBC, employee stock options, weighted average shares, authorized shares]
    questions: ["How many shares does <company> have outstanding?", "Stock-based compensation at <company>", "Is <company> diluting its shareholders?"]
    returns:
      evidence: client
      columns: {end: date, val: number}
      time: end
      order: time
      figures: [val]
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "In a 10-Q, income, costs and cash flows may be fiscal year to date, not one quarter; check the span of each figure."}]
  fundamentals_ticker_taxes:
    summary: "Income taxes and effective tax rate of a company"
    description: "Tax expense from SEC filings, split into current and deferred and into federal, state and foreign, with the effective rate and deferred tax balances."
    keywords: [income tax, effective tax rate, tax expense, deferred tax, tax provision, foreign tax]
    questions: ["How much tax does <company> pay?", "Effective tax rate of <company>", "<company> deferred tax assets"]
    returns:
      evidence: client
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "In a 10-Q, income, costs and cash flows may be fiscal year to date, not one quarter; check the span of each figure."}]
  fundamentals_ticker_xbrl:
    summary: "Reported values of any XBRL concepts you name for a company"
    description: "Up to 20 concepts as one company filed them, for items that the statement operations leave out. fundamentals_ticker_concepts lists the names."
    keywords: [XBRL, as reported, us-gaap tag, company facts, specific line item, concept lookup]
    questions: ["Get specific XBRL tags for <company>", "As-reported value of a us-gaap concept", "A line item missing from the standard statements of <company>"]
    parameters:
      concepts: {description: "Comma list of up to 20 exact XBRL concept names, such as Revenues,Assets.", list: true, max_items: 20, values: {Revenues: [revenue, revenues], Assets: [total assets]}}
    returns:
      evidence: client
      covers: history
      paging: {size: periods}
      caveats: [{when: {form: "10-Q"}, text: "In a 10-Q, income, costs and cash flows may be fiscal year to date, not one quarter; check the span of each figure."}]
