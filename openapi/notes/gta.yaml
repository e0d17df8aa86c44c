defaults:
  institutions: ["Global Trade Alert (GTA)", "St. Gallen Endowment"]
  keywords: [trade policy]
  parameters:
    start_date: {description: "Earliest announcement date, YYYY-MM-DD.", kind: start_date}
    end_date: {description: "Latest announcement date, YYYY-MM-DD.", kind: end_date}
    limit: {description: "How many records to return.", kind: count}
operations:
  gta_counts:
    summary: "Number of trade-policy measures by month, country, instrument or sector"
    description: "Tallies of the interventions recorded by Global Trade Alert, split along one dimension. The measures themselves are in gta_interventions."
    keywords: [protectionism trend, number of measures, intervention counts, harmful, discriminatory, liberalising]
    questions: ["How many trade barriers has <country> introduced?", "Is protectionism rising?", "Count of trade interventions by sector"]
    parameters:
      group_by: {description: "What to count by: month, jurisdiction, instrument, mast_chapter, evaluation or sector.", values: {month: [by month, monthly], jurisdiction: [by country, by jurisdiction], instrument: [by instrument, by type of measure], mast_chapter: [by MAST chapter], evaluation: [by evaluation, harmful versus liberalising], sector: [by sector, by industry]}}
      jurisdiction: {description: "Country that imposed the measures: three-letter ISO code such as USA, or its GTA number.", kind: country_iso3}
    returns: {evidence: catalog, covers: {span: history, since: 2008}}
  gta_digital_events:
    summary: "Digital Policy Alert: government actions on AI, platforms and data"
    description: "Policy events in the digital economy, such as rules on platforms, AI, data localisation, content moderation and competition, as well as digital trade barriers and subsidies. There is no country filter."
    institutions: ["Digital Policy Alert (DPA)", "Global Trade Alert (GTA)", "St. Gallen Endowment"]
    keywords: [AI regulation, AI governance, tech regulation, platform regulation, data localisation, content moderation, digital trade barriers, digital subsidies]
    questions: ["What new AI regulations have governments announced?", "Recent rules on online platforms", "Data localisation measures"]
    returns: {evidence: catalog, covers: history, paging: {size: limit}}
  gta_digital_mappings:
    summary: "Code lists of the Digital Policy Alert"
    description: "The policy areas, event types, economic activities and jurisdictions used in gta_digital_events."
    institutions: ["Digital Policy Alert (DPA)", "Global Trade Alert (GTA)", "St. Gallen Endowment"]
    weight: lookup
    keywords: [digital policy areas, event types, dictionaries, code list]
    questions: ["Which policy areas does the Digital Policy Alert use?", "DPA event type codes"]
  gta_interventions:
    summary: "Tariffs, subsidies, export controls and other trade measures announced since 2008"
    description: "Individual government measures affecting trade, over 30,000 in all, filtered by who imposed them, who is hit, type and announcement date. Type and chapter ids come from gta_mappings. For tariff rates use wits_tariffs_hs6."
    weight: usual
    keywords: [trade war, new tariffs, trade barriers, export controls, export ban, quotas, subsidies, protectionism, trade restrictions, FDI screening, non-tariff measures, trade policy interventions]
    questions: ["What trade restrictions has <country> imposed on <country>?", "Export controls announced by <country>", "New tariffs announced in <year>", "Which subsidies did <country> introduce?", "Protectionist measures by <country>", "Trade war actions between <country> and <country>"]
    parameters:
      jurisdiction_implementing: {description: "Country that imposed the measure: three-letter ISO code such as USA, or its GTA number.", kind: country_iso3}
      jurisdiction_affected: {description: "Country hit by the measure: three-letter ISO code such as CHN, or its GTA number.", kind: country_iso3, partner: true}
      mast_chapter: {description: "MAST chapter, as a letter from A to P or its numeric id in gta_mappings."}
      intervention_type: {description: "Id or label of a measure type from gta_mappings, such as 47 or Import tariff.", values: {"47": [import tariff, import tariffs, import duties]}}
      page: {description: "Page number, starting at 1.", kind: offset}
    returns:
      evidence: client
      covers: {span: history, since: 2008}
      paging: {by: page, most: 1000}
      caveats: ["Count measures, and do not add up their values; an announced one may not be in force."]
  gta_mappings:
    summary: "Code lists of Global Trade Alert: jurisdictions, measure types, MAST chapters"
    description: "The ids and labels used by gta_interventions: over 220 jurisdictions, 74 intervention types, 17 MAST chapters and more. In evaluations, red means almost surely discriminatory, amber probably so, and green liberalising."
    weight: lookup
    keywords: [intervention types, MAST chapters, jurisdiction codes, dictionaries, NTM classification]
    questions: ["Which intervention types does Global Trade Alert use?", "List the MAST chapters"]
    parameters:
      keys: {description: "Comma list out of jurisdictions, intervention_types, mast_chapters, affected_flows, eligible_firms and implementation_levels. All when omitted.", list: true, values: {jurisdictions: [jurisdictions], intervention_types: [intervention types], mast_chapters: [MAST chapters], affected_flows: [affected flows], eligible_firms: [eligible firms], implementation_levels: [implementation levels]}}
  gta_ticker:
    summary: "Feed of the most recently published trade measures worldwide"
    description: "The latest additions to Global Trade Alert for every jurisdiction, newest first. To filter by country or type use gta_interventions."
    keywords: [latest trade measures, trade alerts, activity feed, new interventions]
    questions: ["What are the newest trade policy moves?", "Latest Global Trade Alert entries", "Trade measures published this week"]
    parameters:
      since: {description: "Return entries published from this date (YYYY-MM-DD) or cursor on.", kind: start_date}
    returns: {evidence: catalog, covers: history}
