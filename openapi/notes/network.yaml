defaults:
  institutions: ["Sugra NetAtlas"]
  duration: slow
  parameters:
    asn: {description: "Autonomous system number without the AS prefix, such as 15169.", kind: asn}
    ip: {description: "An IPv4 or IPv6 address, such as 8.8.8.8.", kind: ip}
    cidr: {description: "IP prefix in CIDR form, such as 8.8.8.0/24.", kind: cidr, slashes: true}
    host: {description: "Domain name without scheme or path, such as example.com.", kind: domain}
    domain: {description: "Domain name without scheme or path, such as google.com.", kind: domain}
    country: {description: "Two-letter ISO country code, such as US.", kind: country_iso2}
    limit: {description: "How many records to return at most.", kind: count}
    offset: {description: "How many entries to skip in each list.", kind: offset}
    lookback_days: {description: "How many days back to look.", kind: days}
    hours_back: {description: "How many hours back to look.", kind: hours}
    include_subdomains: {description: "true also covers the certificates of subdomains."}
    after: {description: "Return only what comes after this marker. The API does not document its format."}
    entity_type: {description: "Only entities of this type, spelled as in the replies of network_outage_entities."}
operations:
  network_asn:
    summary: "AS numbers and IP address blocks allocated to a country"
    description: "Counts and paged lists of the ASNs, IPv4 blocks and IPv6 blocks of one country. For a single network use network_asn_asn."
    keywords: [ASNs by country, IP allocation, address space, country IP ranges, internet resources, IPv4, IPv6]
    questions: ["How many ASNs does <country> have?", "IP ranges allocated to <country>", "autonomous systems in <country>"]
    parameters:
      limit: {description: "Most entries in each of the ASN, IPv4 and IPv6 lists."}
    returns:
      evidence: client
      rows: asns
      layout: values
      beside: {country: text, asn_count: number}
      order: none
      paging: {by: offset, total: asn_count}
  network_asn_asn:
    summary: "Overview of one autonomous system (ASN)"
    description: "Basic facts about a network, by AS number. network_search finds the number from a name, and network_ip_ip_asn from an address."
    weight: usual
    default_for: [asn]
    keywords: [ASN lookup, autonomous system, AS number, network operator, AS holder, AS owner]
    questions: ["Who owns <asn>?", "ASN lookup <asn>", "Which network is AS15169?", "Tell me about autonomous system <asn>", "Who operates this AS number?", "<asn> overview"]
    parameters:
      include_registry: {description: "true adds the network's aut-num record from the RIPE Database, for any region."}
  network_asn_asn_abuse:
    summary: "Abuse contact and regional registry of an ASN"
    description: "Where to report abuse by a network, and the regional internet registry it belongs to."
    keywords: [ASN abuse contact, abuse email, RIR, report network]
    questions: ["Abuse contact for <asn>", "Where do I report spam from an autonomous system?", "Which RIR is <asn> registered with?"]
  network_asn_asn_geo_distribution:
    summary: "Countries in which an ASN's prefixes are used"
    description: "A network's prefixes broken down by the country where they are in use, which for clouds and CDNs differs from where they were allocated. hq_country is just the commonest country, not the legal seat."
    keywords: [ASN countries, geographic footprint, network presence, prefix locations]
    questions: ["In which countries does <asn> operate?", "geographic spread of an autonomous system", "Where are the addresses of <asn> used?"]
  network_asn_asn_peers:
    summary: "Upstream and downstream BGP neighbors of an ASN"
    description: "The networks next to an autonomous system in routing, on the provider side and the customer side."
    keywords: [BGP peers, upstreams, downstreams, transit providers, neighbours, peering]
    questions: ["Who does <asn> peer with?", "upstream providers of <asn>", "Which networks are downstream of an AS?"]
  network_asn_asn_prefixes:
    summary: "IPv4 and IPv6 prefixes that an ASN announces"
    description: "The address blocks that a network announces in BGP, in pages, with full totals. Those it has merely registered are in network_asn_asn_registry_routes."
    keywords: [announced prefixes, IP ranges, netblocks, CIDR list, advertised routes, BGP]
    questions: ["Which prefixes does <asn> announce?", "IP ranges of <asn>", "How many IPv6 routes does an AS advertise?"]
    parameters:
      limit: {description: "Most prefixes in each of the IPv4 and IPv6 lists."}
    returns:
      evidence: catalog
      beside: {ipv4_count: number, ipv6_count: number, total_prefixes: number}
      order: none
      paging: {by: offset, total: total_prefixes}
  network_asn_asn_routing:
    summary: "BGP routing status of an ASN"
    description: "How an autonomous system stands in internet routing at present. Its prefixes are in network_asn_asn_prefixes."
    keywords: [routing status, BGP status, BGP visibility, routed]
    questions: ["Routing status of <asn>", "Is <asn> visible in BGP?", "Is this autonomous system being routed?"]
  network_asn_asn_updates:
    summary: "BGP update activity of an ASN"
    description: "The activity of routing updates for one autonomous system."
    weight: niche
    keywords: [BGP updates, route churn, flapping, routing instability]
    questions: ["BGP update activity for <asn>", "Are the routes of <asn> flapping?"]
  network_asn_asn_whois:
    summary: "WHOIS records of an ASN"
    description: "The registration records of an autonomous system. network_whois_resource gives raw registry objects."
    keywords: [ASN WHOIS, AS registration, AS record, registrant]
    questions: ["WHOIS for <asn>", "registration record of an autonomous system", "To whom is <asn> registered?"]
  post_network_bulk_asn:
    summary: "Look up as many as 100 ASNs in one request"
    description: "Looks up a list of autonomous systems together, sparing a call to network_asn_asn for each."
    duration: heavy
    reviewed: true
    keywords: [bulk ASN, batch lookup, multiple ASNs, list of AS numbers]
    questions: ["Look up this list of ASNs", "batch AS number lookup", "Who owns each of these autonomous systems?"]
    parameters:
      asns: {description: "JSON array of AS numbers as integers, such as [15169, 3333].", kind: asn}
  post_network_bulk_ip:
    summary: "Look up as many as 100 IP addresses in one request"
    description: "Looks up a list of addresses together, sparing a call to network_ip_ip for each. Abuse contacts, reverse DNS and network overviews come only on request."
    duration: heavy
    reviewed: true
    keywords: [bulk IP, batch lookup, multiple IPs, IP enrichment, list of addresses]
    questions: ["Look up this list of IP addresses", "batch IP geolocation", "Enrich many IPs from a log"]
    parameters:
      ips: {description: "JSON array of IP addresses as strings.", kind: ip}
      include_abuse: {description: "true adds each address's abuse contact."}
      include_asn_overview: {description: "true adds an overview of each address's autonomous system."}
      include_rdns: {description: "true adds each address's reverse DNS."}
  network_cert_history:
    summary: "Issuance history of a domain's TLS certificates"
    description: "The certificates issued for a domain over time."
    keywords: [certificate history, SSL history, issuance timeline, renewals, TLS]
    questions: ["Certificate history of <domain>", "When were certificates issued for <domain>?", "past SSL renewals of a website"]
    returns: {evidence: catalog, paging: {by: cursor, input: after}}
  network_cert_issuers:
    summary: "Certificate authorities that have issued for a domain"
    description: "A domain's TLS certificates broken down by issuing authority."
    keywords: [certificate authority, CA, SSL issuer, signed by, TLS]
    questions: ["Which certificate authorities does <domain> use?", "Who issues the SSL certificates of <domain>?", "CA breakdown for a website"]
  network_cert_revoked:
    summary: "Revoked TLS certificates of a domain"
    description: "Only those certificates of a domain that have been revoked."
    keywords: [revoked certificates, revocation, SSL, TLS, withdrawn certificate]
    questions: ["Does <domain> have revoked certificates?", "SSL revocations for <domain>", "Was a website's certificate revoked?"]
  network_cert_search:
    summary: "SSL/TLS certificates issued for a domain"
    description: "Certificates that match a domain and, unless switched off, its subdomains. Always send q, though the schema does not require it."
    weight: usual
    keywords: [SSL certificate, TLS certificate, HTTPS, certificate transparency, CT logs, X.509, certs]
    questions: ["SSL certificates for <domain>", "Find the TLS certs of <domain>", "certificate transparency search <domain>", "Which HTTPS certificates cover <domain>?", "Look up a website's certificate", "Does <domain> have an SSL certificate?"]
    parameters:
      q: {description: "Domain to search for, such as google.com.", kind: domain}
      domain: {description: "Older name for q; send q instead.", kind: ""}
    returns: {evidence: catalog, paging: {by: cursor, input: after}}
  network_cert_subdomains:
    summary: "Subdomains of a domain, found in certificate transparency logs"
    description: "Host names under a domain that appear in logged certificates. Names that never had a certificate are missed."
    keywords: [subdomains, subdomain enumeration, hostnames, CT logs, attack surface]
    questions: ["List the subdomains of <domain>", "Which hostnames exist under <domain>?", "subdomain discovery for a website"]
  network_domain_host_dns:
    summary: "DNS records of a domain"
    description: "A forward DNS lookup of a host name. From an address to a name, use network_ip_ip_rdns."
    weight: usual
    keywords: [DNS lookup, DNS records, resolve, dig, nslookup, A record, MX record, nameservers, website IP]
    questions: ["DNS records for <domain>", "What IP does <domain> resolve to?", "nslookup <domain>", "What is the IP address of the website <domain>?", "MX records of <domain>", "Resolve a hostname"]
  network_domain_host_rdap:
    summary: "Raw RDAP record of a domain"
    description: "The registry's RDAP reply as it comes. network_domain_host_whois gives it flattened and is easier to read."
    weight: niche
    keywords: [RDAP, raw registration data, registration data access protocol, registry JSON]
    questions: ["RDAP record for <domain>", "raw RDAP JSON of a domain"]
  network_domain_host_whois:
    summary: "WHOIS registration details of a domain"
    description: "A domain's registration record from RDAP, in flat form. For addresses and AS numbers use network_whois_resource."
    weight: usual
    default_for: [domain]
    keywords: [WHOIS, domain registration, registrar, domain owner, domain age, expiry date, creation date, website owner, who is behind a website]
    questions: ["WHOIS <domain>", "Who registered <domain>?", "When does the domain <domain> expire?", "How old is the website <domain>?", "Which registrar holds <domain>?", "Who owns the domain <domain>?"]
  network_hijack_asn_asn:
    summary: "BGP hijacks that involve one ASN"
    description: "Route hijack events of up to the last 30 days in which a given network figures."
    keywords: [BGP hijack, route hijacking, ASN incidents, hijacker, victim]
    questions: ["Has <asn> been involved in a BGP hijack?", "hijack events for <asn>", "Did this autonomous system hijack routes?"]
    returns: {evidence: catalog, covers: {span: history, days_back: 30}}
  network_hijack_prefix_cidr:
    summary: "BGP hijacks aimed at one prefix"
    description: "Hijack events against an address block in up to the last 30 days. network_prefix_cidr_hijacks reaches back 90."
    keywords: [prefix hijack, BGP hijack, hijacked IP range, stolen route]
    questions: ["Has <prefix> been hijacked?", "BGP hijacks targeting <prefix>", "Is someone else announcing my IP block?"]
    returns: {evidence: catalog, covers: {span: history, days_back: 30}}
  network_hijack_recent:
    summary: "Recent BGP hijacks across the internet"
    description: "Hijacks inferred from changes in RouteViews routing data over up to 30 days, optionally for one country or network."
    institutions: ["Sugra NetAtlas", "RouteViews"]
    keywords: [BGP hijacks, route hijacking, routing incidents, routing security]
    questions: ["Any BGP hijacks this week?", "recent route hijacks in <country>", "latest internet routing incidents"]
    returns: {evidence: catalog, covers: {span: history, days_back: 30}}
  network_ip_ip:
    summary: "Everything on one IP address: location, network, host name and privacy signal"
    description: "An address's country and city, ASN and prefix, reverse DNS, abuse contact and privacy signal, from Sugra NetAtlas and RIPEstat. For many addresses use post_network_bulk_ip."
    institutions: ["Sugra NetAtlas", "RIPEstat"]
    weight: top
    default_for: [ip]
    keywords: [IP lookup, IP address, IP info, IP owner, IP intelligence, geolocation, ISP, IPv4, IPv6]
    questions: ["Look up the IP address <ip>", "Who owns <ip>?", "What do we know about <ip>?", "IP info <ip>", "Whose IP is this and where is it?", "Trace the address <ip>", "location and provider of <ip>", "Who owns <ip>?"]
    parameters:
      include_registry: {description: "true adds the RIPE Database record of the block that holds the address, for any region."}
  network_ip_ip_abuse:
    summary: "Abuse contact of the network behind an IP address"
    description: "The abuse contact of the autonomous system that holds an address. network_abuse_contact_resource resolves the contact of the block itself."
    keywords: [abuse contact, report IP, abuse email, spam complaint]
    questions: ["Where do I report abuse from <ip>?", "abuse contact for <ip>", "Who do I complain to about a spamming IP?"]
  network_ip_ip_asn:
    summary: "ASN and organization behind an IP address"
    description: "Only the autonomous system that an address belongs to and its organization. network_ip_ip returns more in the same one request."
    keywords: [IP to ASN, origin AS, ISP of IP, hosting provider]
    questions: ["Which ASN does <ip> belong to?", "IP to ASN <ip>", "Which ISP serves <ip>?"]
  network_ip_ip_geo:
    summary: "Country and city of an IP address"
    description: "Only the location of an address. network_ip_ip returns more in the same one request."
    keywords: [IP geolocation, GeoIP, IP location, IP country, geolocate]
    questions: ["Where is <ip> located?", "geolocate <ip>", "Which country is this IP address from?"]
    returns:
      evidence: client
      rows: "."
      layout: record
      columns: {country: text, city: text, timezone: text}
  network_ip_ip_privacy:
    summary: "Privacy signal of an IP address: whether it may hide its user"
    description: "A combined privacy indicator for an address. network_sources_coverage lists the privacy sources, such as Tor exits and anycast prefixes."
    keywords: [anonymous IP, Tor exit, Tor exit node, VPN check, proxy check, anonymizer, privacy flag]
    questions: ["Is <ip> a Tor exit?", "Is <ip> a VPN or proxy?", "Is this IP address anonymized?"]
  network_ip_ip_rdns:
    summary: "Reverse DNS of an IP address"
    description: "The host names that an address points back to."
    keywords: [reverse DNS, rDNS, PTR record, IP to hostname, reverse lookup]
    questions: ["Reverse DNS for <ip>", "What is the hostname of <ip>?", "PTR record of an address"]
  network_outage_alerts:
    summary: "Active internet outage alerts worldwide"
    description: "Alerts of lost connectivity for all monitored entities or for one, going back up to 30 days. For the signals of one country or network use network_outage_recent."
    weight: usual
    keywords: [internet outages, outage alerts, internet blackout, connectivity disruption, shutdowns]
    questions: ["Are there any internet outages right now?", "Where in the world is the internet down?", "internet outage alerts", "internet blackouts this week", "Which countries have lost connectivity?", "ongoing global network disruptions"]
    parameters:
      entity_code: {description: "Only this entity, by its code from network_outage_entities."}
  network_outage_entities:
    summary: "Search the entities that are watched for internet outages"
    description: "Monitored entities that match the text, for filtering network_outage_alerts."
    weight: lookup
    keywords: [outage entities, entity code, monitored networks, entity search]
    questions: ["Find the outage entity code for <name>", "Is <name> monitored for internet outages?"]
    parameters:
      q: {description: "Text to find among the monitored entities.", kind: text}
  network_outage_entities_countries:
    summary: "Countries that are watched for internet outages"
    description: "The list of monitored countries. Outages themselves are in network_outage_alerts."
    weight: lookup
    keywords: [monitored countries, outage coverage, country codes, country list]
    questions: ["Which countries does outage monitoring cover?", "list outage-monitored countries"]
  network_outage_recent:
    summary: "Recent internet outage signals for a country, ASN or continent"
    description: "Connectivity signals for up to the last seven days. One of country, asn and continent is required; without any, use network_outage_alerts."
    weight: usual
    keywords: [internet outage, internet down, internet shutdown, connectivity, ISP outage, blackout]
    questions: ["Is the internet down in <country>?", "<country> internet outage", "Is there an internet shutdown in <country>?", "outage signals for <asn>", "Has <country> gone offline today?", "connectivity drops in North America"]
    parameters:
      continent: {description: "Two-letter continent code, such as NA.", values: {"NA": [North America]}}
  network_prefix_cidr:
    summary: "Overview of one IP prefix"
    description: "Basic facts about an address block. For a single address use network_ip_ip."
    default_for: [cidr]
    keywords: [prefix lookup, CIDR, subnet, netblock, IP range, IP block]
    questions: ["Look up the prefix <prefix>", "Who announces <prefix>?", "information on a CIDR block"]
  network_prefix_cidr_hijacks:
    summary: "Hijack timeline of a prefix over 90 days, changes only"
    description: "Only the moments of change in a block's hijack timeline. Recent hijack events are in network_hijack_prefix_cidr."
    weight: niche
    keywords: [hijack timeline, origin changes, prefix changes, BGP]
    questions: ["Hijack timeline for <prefix>", "When did the routing of <prefix> change hands?"]
    returns: {evidence: catalog, covers: {span: history, days_back: 90}}
  network_prefix_cidr_history:
    summary: "Routing history of a prefix over 90 days"
    description: "How an address block has been routed over as many as 90 days."
    keywords: [routing history, BGP history, past announcements, prefix history]
    questions: ["Routing history of <prefix>", "Who announced <prefix> last month?", "BGP history of an IP block"]
    returns: {evidence: catalog, covers: {span: history, days_back: 90}}
  network_prefix_cidr_rpki:
    summary: "RPKI validity of one prefix and origin ASN"
    description: "Whether RPKI allows a given network to originate a given block; both are required. For all of a network's registered routes use network_asn_asn_rpki."
    keywords: [RPKI, ROA, route origin validation, ROV, prefix validity]
    questions: ["Is <prefix> RPKI valid for <asn>?", "ROA check for a prefix", "May <asn> originate <prefix>?"]
    parameters:
      asn: {description: "Number of the originating AS, without the AS prefix, such as 15169."}
  network_search:
    summary: "Find ASNs and IP prefixes by holder name"
    description: "Autonomous systems, prefixes and holders that match the text. Pass a number to network_asn_asn for more."
    keywords: [find ASN, network search, ASN by name, holder, ISP search]
    questions: ["What is the ASN of <company>?", "Find the autonomous systems of <company>", "search networks by operator name"]
    parameters:
      q: {description: "Holder name or other text, such as google.", kind: text}
  network_sources_coverage:
    summary: "Sources behind Sugra NetAtlas, with record counts and freshness"
    description: "How much each source contributes and how recent it is: regional registries, RouteViews, operator geofeeds, privacy lists and the ranges that cloud providers publish."
    weight: lookup
    keywords: [provenance, IP data sources, freshness, NetAtlas coverage]
    questions: ["Where does the IP data come from?", "How fresh is NetAtlas?"]
