defaults:
  institutions: ["US Securities and Exchange Commission (SEC)"]
  countries: ["US"]
  parameters:
    cusip: {description: "The security's full nine-character CUSIP, such as 037833100.", kind: cusip}
    quarter: {description: "A quarter id from sec_13f_quarters, such as 2023q4 or 01dec2025-28feb2026; the newest when left out."}
    to_quarter: {description: "The later quarter, as an id from sec_13f_quarters; the newest when left out."}
    cik: {description: "SEC CIK number of the company; leading zeros are optional.", kind: cik}
    ticker_or_cik: {description: "Ticker, such as AAPL, or SEC CIK number.", kind: ticker}
    from_date: {description: "First day, YYYY-MM-DD, at most 730 days ago.", kind: start_date}
    to_date: {description: "Last day, YYYY-MM-DD.", kind: end_date}
    date: {description: "Filing day, YYYY-MM-DD; the newest available when left out.", kind: date}
    limit: {description: "Most rows to return.", kind: count}
    offset: {description: "How many rows to skip.", kind: offset}
operations:
  sec_13f_consensus_cusip:
    summary: "Total 13F institutional ownership of one security, by CUSIP"
    description: "How many 13F managers hold a security, with their combined shares and value in thousands of dollars. For the managers themselves use sec_13f_holders_of_cusip."
    keywords: [13F, institutional ownership, holder count, total shares held, aggregate position, CUSIP]
    questions: ["How many 13F filers hold this CUSIP?", "Total institutional position in a security", "Aggregate 13F ownership for a past quarter"]
    returns:
      evidence: client
      units: [{of: value, unit: thousands of USD}]
      covers: {span: history, days_back: 731}
      caveats: ["These are long positions at the end of a quarter, 45 to 135 days old."]
  sec_13f_consensus_cusip_avg_entry_price:
    summary: "Estimated average price at which 13F holders bought a security"
    description: "An approximate cost basis for each fund and overall: shares added each quarter, priced at that quarter's average close, with sales ignored. 13F filings hold no trade prices, so pass on the reply's methodology and confidence with the figure. Needs both CUSIP and ticker."
    weight: niche
    institutions: ["US Securities and Exchange Commission (SEC)", "Sugra Finance"]
    keywords: [13F, cost basis, average entry price, average purchase price, institutional cost]
    questions: ["At what price did institutions buy <company>?", "Estimated hedge fund cost basis in a stock"]
    parameters:
      ticker: {description: "Ticker of the same security, such as AAPL, for its prices.", kind: ticker}
      from_quarter: {description: "The earlier quarter, as an id from sec_13f_quarters; the oldest kept when left out."}
  sec_13f_filers:
    summary: "Institutional managers that file 13F, by size or name, with their CIK"
    description: "Managers with at least $100 million in US securities that filed for the latest quarter, largest first: name, CIK, CRD, position count and total value. Search here for the CIK that sec_13f_cik_holdings needs."
    funds_only: true
    finds: [cik]
    keywords: [13F filers, institutional managers, hedge fund CIK, fund manager search, largest institutional investors, money managers]
    questions: ["Find the CIK of the fund <name>", "Largest 13F filers", "Does <name> file a 13F?"]
    parameters:
      q: {description: "Part of the manager's name, such as BlackRock; case is ignored.", kind: name}
      cik: {description: "Keep the one manager with this CIK; leading zeros are optional."}
    returns: {evidence: catalog, order: ranked, covers: latest, paging: offset}
  sec_13f_funds_overlap:
    summary: "13F managers that hold several given securities together"
    description: "Every manager holding at least min_overlap of 2 to 10 CUSIPs in one quarter, with the shares and value of each position. Puts and calls do not count."
    weight: niche
    keywords: [13F, overlap, common holders, shared owners, basket, crowded trade]
    questions: ["Which funds hold all of these CUSIPs?", "Managers that own both securities"]
    parameters:
      cusips: {description: "Comma list of 2 to 10 nine-character CUSIPs.", kind: cusip, list: true, max_items: 10}
      min_overlap: {description: "How many of the CUSIPs a manager must hold; their full number demands all."}
    returns: {evidence: catalog, covers: {span: history, days_back: 731}}
  sec_13f_holders_of_cusip:
    summary: "Every 13F manager that holds one security, by CUSIP"
    description: "All managers reporting the security in the latest quarter, with CIK, shares, value, voting authority and put or call flag. For the top ten by ticker use quotes_symbol_holders_institutional."
    keywords: [13F, all holders, hedge fund owners, institutional holders, CUSIP, reverse lookup, hedge funds that own, hedge fund owners]
    questions: ["Which hedge funds hold this CUSIP?", "Complete list of 13F holders of a security", "Every institution reporting a position in a stock"]
    returns:
      evidence: client
      order: none
      covers: latest
      paging: {size: limit}
      caveats: ["The order of the rows is not known, so a short list may miss the largest holders."]
  sec_13f_holders_of_cusip_changes:
    summary: "13F managers that entered, left or resized one security"
    description: "Holders added, removed and changed between the first and last of the 2 to 4 newest quarters, with each quarter's holder count, value and shares."
    keywords: [13F, ownership changes, new holders, exited, accumulation, institutional buying and selling, CUSIP]
    questions: ["Which funds bought or sold this CUSIP last quarter?", "Is institutional ownership of a security rising?", "Managers that exited a stock", "Changes in the institutional ownership of <company>"]
    parameters:
      quarters: {description: "How many of the newest quarters the comparison spans.", kind: count, unit: quarter}
  sec_13f_quarters:
    summary: "13F quarters available, with their ids"
    description: "Up to eight quarters, newest first, each with the id (stem) that the other 13F operations take, its period end and counts of filers and holdings. It may be empty."
    weight: lookup
    keywords: [13F, quarter ids, stems, available periods]
    questions: ["Which 13F quarters are available?", "List 13F period ids"]
  sec_13f_top_buys:
    summary: "Stocks that the largest 13F managers bought most in a quarter"
    description: "Securities ranked by the value that big managers added since the quarter before, in thousands of dollars, with shares added, number of buyers and leading buyers. Only the largest filers are scanned, and neither sales nor options are counted, so it is not net buying."
    keywords: [13F, top buys, institutional buying, smart money, hedge fund favorites, whales, accumulation]
    questions: ["What are hedge funds buying?", "Top institutional buys last quarter", "Where is the smart money going?"]
    parameters:
      filer_top_n: {description: "How many managers to scan, starting from the biggest."}
    returns:
      evidence: catalog
      order: ranked
      units: [{of: value, unit: thousands of USD}]
      covers: {span: history, days_back: 731}
  sec_13f_cik_changes:
    summary: "What one 13F manager bought and sold between two quarters"
    description: "The position changes of one manager, by default between the two newest quarters. Find the CIK with sec_13f_filers."
    funds_only: true
    keywords: [13F, portfolio changes, new positions, sold out, added, trimmed, hedge fund moves]
    questions: ["What did the fund <name> buy and sell last quarter?", "New positions in a manager's latest 13F", "How did the portfolio of <name> change?"]
    parameters:
      cik: {description: "CIK of the manager, such as 1067983, from sec_13f_filers; leading zeros are optional."}
      from_quarter: {description: "The earlier quarter, as an id from sec_13f_quarters; the second newest when left out."}
    returns: {evidence: catalog, covers: {span: history, days_back: 731}}
  sec_13f_cik_holdings:
    summary: "Full 13F portfolio of one hedge fund or institutional manager"
    description: "Every position in a manager's latest 13F, as amended: issuer, CUSIP, shares, value in thousands of dollars, voting authority and put or call flag. Find the CIK with sec_13f_filers."
    weight: usual
    funds_only: true
    default_for: [cik]
    keywords: [13F, 13F holdings, hedge fund portfolio, hedge fund holdings, manager positions, investor portfolio, superinvestor, whale]
    questions: ["What stocks does the hedge fund <name> own?", "<name> 13F holdings", "Show the portfolio of <name>", "Latest 13F of a manager", "Biggest positions of the investor <name>", "What is this money manager invested in?", "What stocks are in <company>'s portfolio?"]
    parameters:
      cik: {description: "CIK of the manager, such as 1423053, from sec_13f_filers; leading zeros are optional."}
    returns:
      evidence: client
      rows: positions
      columns: {issuer: text, title: text, cusip: text, value_usd_thousands: {type: number, unit: thousands of USD}, shares: number, shares_type: text, put_call: text, investment_discretion: text, voting_sole: number, voting_shared: number, voting_none: number}
      beside: {period_of_report: date}
      order: none
      figures: [value_usd_thousands]
      covers: latest
      caveats: ["These are long positions at the end of a quarter, 45 to 135 days old."]
  sec_advisers:
    summary: "Investment advisers on Form ADV, filtered by type, country or assets"
    description: "Registered and exempt reporting advisers, from the SEC's monthly Form ADV summary of over 23,000 firms. To find one by name use sec_advisers_search."
    countries: []
    keywords: [investment advisers, RIA, registered investment advisor, exempt reporting adviser, Form ADV, AUM]
    questions: ["SEC-registered investment advisers based in <country>", "Advisers with over a billion dollars under management", "List exempt reporting advisers"]
    parameters:
      firm_type: {description: "Keep only registered advisers or only exempt reporting ones.", values: {registered: [registered advisers, RIA], exempt: [exempt, exempt reporting advisers]}}
      country: {description: "Country name, such as United States.", kind: country_name}
      has_hedge_funds: {description: "true keeps advisers that run a hedge fund."}
      aum_min: {description: "Lowest regulatory assets under management, in US dollars.", kind: at_least, measures: [aum, assets, managing]}
  sec_advisers_by_fund_type_fund_type:
    summary: "Advisers that run hedge, private equity, venture or other private funds"
    description: "The firms whose Form ADV reports one or more private funds of a given type."
    keywords: [private funds, hedge fund managers, private equity firms, venture capital firms, real estate funds, Form ADV]
    questions: ["List hedge fund managers", "Which advisers run venture capital funds?", "Private equity firms reporting to the SEC"]
    parameters:
      fund_type: {description: "hedge, pe (private equity), vc (venture capital), re (real estate), securitized, liquidity or other.", values: {hedge: [hedge fund, hedge funds], pe: [private equity, buyout], vc: [venture capital, VC], re: [real estate], securitized: [securitized, securitized asset funds], liquidity: [liquidity funds], other: [other private funds]}}
  sec_advisers_search:
    summary: "Find an investment adviser by name"
    description: "Advisers whose business or legal name contains the text. Pass a firm's CRD number to sec_advisers_crd for its profile."
    keywords: [investment adviser search, advisor lookup, RIA, CRD number, Form ADV, asset manager]
    questions: ["Is <name> a registered investment adviser?", "Find the CRD number of <name>", "Look up the advisory firm <name>"]
    parameters:
      q: {description: "Part of the firm's name, such as citadel; case is ignored.", kind: name}
    returns:
      evidence: client
      rows: rows
      columns: {name: text, legal_name: text, cik: text, crd: text, sec_number: text, firm_type: text, raum_total: {type: number, unit: USD}}
      order: none
  sec_advisers_top:
    summary: "Largest investment advisers by assets under management"
    description: "Form ADV filers ranked by regulatory assets under management or by the gross assets of their private funds."
    keywords: [largest asset managers, biggest hedge funds, AUM ranking, RAUM, private fund assets, top advisers, largest registered advisers]
    questions: ["Who are the biggest asset managers?", "Top advisers by private fund assets", "Rank investment firms by AUM"]
    parameters:
      by: {description: "raum_total ranks by regulatory assets under management, private_fund_aum by private fund gross assets.", values: {raum_total: [regulatory assets, RAUM], private_fund_aum: [private fund assets, private funds]}}
    returns: {evidence: catalog, order: ranked}
  sec_advisers_crd:
    summary: "Form ADV profile of one investment adviser, by CRD number"
    description: "One firm's identity, regulatory assets under management, and the number and gross assets of its private funds. sec_advisers_search finds the CRD number."
    keywords: [Form ADV, adviser profile, CRD, assets under management, RAUM, private fund count]
    questions: ["Form ADV profile for a CRD number", "How much does this adviser manage?", "How many private funds does an advisory firm run?"]
    parameters:
      crd: {description: "The firm's Central Registration Depository number, such as 148826."}
  sec_edgar_13d_g_cik_positions:
    summary: "Large stakes in a company disclosed on Schedules 13D and 13G"
    description: "Beneficial ownership filings about one issuer, amendments included, within the last 730 days. Each owner's latest filing up to as_of is marked active."
    keywords: [13D, 13G, beneficial ownership, activist investor, activist stake, 5% holder, blockholder]
    questions: ["Has an activist taken a stake in <company>?", "13D and 13G filings about an issuer", "Who disclosed a large stake in <company>?"]
    parameters:
      cik: {description: "CIK of the company whose shares are held, not of the investor."}
      schedule: {description: "13D, 13G or both.", values: {13D: [13D, activist], 13G: [13G, passive], both: [13D and 13G, 13D/G]}}
      as_of: {description: "Day on which stakes are judged active, YYYY-MM-DD; to_date when left out."}
    returns:
      evidence: client
      units: [{of: stake, unit: percent of the share class}]
      covers: history
  sec_edgar_8_k_cik_material_events:
    summary: "Material events that a company reported on Form 8-K, by item code"
    description: "One filer's 8-K reports and amendments within the last 730 days. Only items 1.01, 2.01, 5.02 and 8.01 come back unless items says otherwise. To list 8-Ks by ticker use fundamentals_ticker_filings."
    keywords: [8-K, material events, current report, item codes, executive departure, material agreement, acquisition completed]
    questions: ["Material events reported by <company>", "8-K filings under item 5.02 for a CIK", "Did <company> disclose a major agreement?"]
    parameters:
      items: {description: "Comma list of 8-K item codes, of which a filing must have one, or all for no filter. 1.01,2.01,5.02,8.01 when left out.", list: true, values: {"1.01": [item 1.01, material agreement], "2.01": [item 2.01, completed acquisition], "2.02": [item 2.02, earnings results], "5.02": [item 5.02, executive departure, officer changes], "7.01": [item 7.01, Regulation FD], "8.01": [item 8.01, other events], all: [all items]}}
    returns:
      evidence: client
      covers: {span: history, days_back: 730}
      caveats:
        - {when: {items: ["", "1.01,2.01,5.02,8.01"]}, text: "Only items 1.01, 2.01, 5.02 and 8.01 are shown, which hides results and bankruptcies; items=all shows every filing."}
        - "Amendments are included, so an event may appear twice."
  sec_edgar_daily_index_by_form:
    summary: "All SEC filings of one day, by form type"
    description: "EDGAR's index of one day's filings across all companies: metadata, not contents. A day with no index gives 503. For one company over time use fundamentals_ticker_filings."
    keywords: [EDGAR daily index, filings today, new filings, filed on a date, form type, S-1, IPO filings]
    questions: ["Which companies filed a 10-K on <date>?", "Latest S-1 filings", "All 8-Ks filed yesterday", "What was filed with the SEC today?"]
    parameters:
      form: {description: "One SEC form code, such as 4, 8-K, 10-K, S-1 or SC 13G; all forms when left out.", values: {"4": [Form 4], "8-K": [8-K], "10-K": [10-K, annual reports], "10-Q": [10-Q, quarterly reports], "6-K": [6-K], "S-1": [S-1, IPO filings, IPO registrations], "SC 13D": [13D], "SC 13G": [13G]}}
      cik: {description: "Keep the filings of this SEC CIK number; leading zeros are optional."}
    returns:
      evidence: client
      rows: filings
      columns: {accession: text, cik: text, company_name: text, form: text, filed_at: date, primary_doc_url: text, filing_index_url: text}
      time: filed_at
      order: none
      covers: history
      paging: offset
  sec_edgar_daily_index_summary:
    summary: "Number of SEC filings of each form type on one day"
    description: "A count by form code of one day's EDGAR filings. sec_edgar_daily_index_by_form lists the filings."
    weight: niche
    keywords: [filing counts, EDGAR activity, filing volume, forms per day]
    questions: ["How many filings did the SEC receive on <date>?", "EDGAR filing counts by form"]
    returns: {evidence: catalog, covers: history}
  sec_edgar_delistings:
    summary: "Delisting notices filed with the SEC on one day"
    description: "Forms 25 (by the issuer) and 25-NSE (by the exchange) of one day in the last 730, with the security type and a derived effective date. On a 25-NSE, cik is the exchange's and not the issuer's."
    keywords: [delisting, delisted, Form 25, 25-NSE, removed from exchange]
    questions: ["Which stocks were delisted on <date>?", "Latest delisting notices", "Securities being removed from US exchanges"]
    returns: {evidence: catalog, covers: history}
  sec_edgar_insider_cik_holdings:
    summary: "Insider holdings reported on Forms 3 and 5, by company CIK"
    description: "One row for each holding on initial (Form 3) and annual (Form 5) statements about an issuer, within the last 365 days. Derivatives add exercise price, expiry and underlying security."
    weight: niche
    keywords: [Form 3, Form 5, initial ownership statement, insider holdings, new insider]
    questions: ["Form 3 filings for an issuer CIK", "What did new insiders report owning?"]
    parameters:
      from_date: {description: "First day, YYYY-MM-DD, at most 365 days ago."}
    returns: {evidence: catalog, covers: history}
  sec_edgar_insider_cik_transactions:
    summary: "Insider transactions on Forms 4 and 5, by company CIK"
    description: "One row for each insider transaction in an issuer's securities within the last 365 days, amendments included. With a ticker use insiders_transactions, which needs no dates."
    weight: niche
    keywords: [Form 4, Form 5, insider transactions, issuer CIK]
    questions: ["Form 4 transactions for an issuer CIK", "Insider trades by CIK between two dates"]
    parameters:
      from_date: {description: "First day, YYYY-MM-DD, at most 365 days ago."}
      filter_type: {description: "Keep one type: purchase, sale, option_exercise, award, gift, disposition or other.", values: {purchase: [purchases, buying, buys, bought], sale: [sales, selling, sells, sold], option_exercise: [option exercises, exercised options], award: [awards, grants], gift: [gifts], disposition: [dispositions]}}
    returns:
      evidence: client
      units: [{of: price, unit: USD}]
      covers: {span: history, days_back: 365}
      caveats: [{when: {filter_type: ""}, text: "Awards, option exercises and tax withholding are pay; only open-market trades are buying or selling."}]
  sec_edgar_ticker_or_cik_10_k_items_item:
    summary: "Text of the risk factors or MD&A in a company's latest 10-K"
    description: "Item 1A or Item 7 of the newest original 10-K as plain text; no other item is offered. Long sections come one chunk at a time."
    countries: []
    keywords: [risk factors, "MD&A", management discussion and analysis, Item 1A, Item 7, 10-K text, annual report section, risks, disclose, segment, key metrics, annual filing, annual report, liquidity and capital resources, management commentary, drivers, attribute, describe, headwinds, non-GAAP, threats]
    questions: ["What risk factors does <company> list?", "Read the MD&A of <company>", "What does <company> say could hurt its business?", "What drove the change in sales at <company>, according to management?", "How does <company> describe its liquidity in the 10-K?", "What does the latest 10-K of <company> say about <topic>?", "What does <company> say about <topic> in its annual report?"]
    parameters:
      item: {description: "1A for risk factors, 7 for management's discussion and analysis.", values: {1A: [risk factors, risks, Item 1A], "7": ["MD&A", management discussion, "management's discussion", Item 7, liquidity and capital resources, results of operations, management attribute]}}
      chunk_size: {description: "Characters in each chunk."}
      chunk: {description: "Which chunk to return, counted from 0.", kind: offset}
      max_chars: {description: "Characters of the section to keep before it is cut into chunks."}
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {content: text, chunk_count: number, filing_date: date, primary_document_url: text}
      covers: latest
      paging: {by: chunk, size: chunk_size, total: chunk_count}
  sec_edgar_ticker_or_cik_10_k_similarity:
    summary: "How much a company's 10-K wording changed from the year before"
    description: "Cosine and Jaccard similarity of the risk factors and the MD&A across the last two 10-Ks; a low score means heavy rewriting. A company with one 10-K gives 404."
    weight: niche
    countries: []
    keywords: [10-K similarity, disclosure changes, language change, cosine, Jaccard, lazy prices]
    questions: ["Did <company> rewrite its risk factors this year?", "Year-over-year 10-K text similarity of <company>"]
    returns:
      evidence: client
      units: [{of: similarity, unit: "0 to 1"}]
      caveats: ["A low score shows that the text was rewritten, not whether for better or worse."]
  sec_edgar_ticker_or_cik_name_history:
    summary: "Former legal names of a company, with dates"
    description: "The name changes on a filer's SEC record, with its present name, tickers and exchanges. Changes of ticker symbol are not included."
    countries: []
    keywords: [former names, name change, renamed, rebrand, previous name, formerly known as]
    questions: ["What was <company> called before?", "When did <company> change its name?", "<company> former names"]
  sec_edgar_ticker_or_cik_presentations:
    summary: "Links to investor presentations attached to a company's 8-Ks"
    description: "Slide decks and financial supplements among recent 8-K exhibits, newest first, as links without their content. Many companies publish decks only on their own site, so the list may be empty."
    countries: []
    keywords: [investor presentation, slide deck, earnings slides, financial supplement, investor day, EX-99]
    questions: ["Latest investor presentation of <company>", "<company> earnings slides", "Find the financial supplement of <company>"]
    parameters:
      scan_filings: {description: "How many recent 8-Ks to look through."}
      limit: {description: "Most exhibits to return."}
