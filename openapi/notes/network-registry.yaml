defaults:
  institutions: ["RIPE Database", "Sugra NetAtlas"]
  duration: slow
  keywords: [internet registry]
  parameters:
    asn: {description: "Number of the originating AS, without the AS prefix, such as 15169.", kind: asn}
    cidr: {description: "IPv4 or IPv6 prefix in CIDR form, such as 193.0.0.0/21.", kind: cidr, slashes: true}
    resource: {description: "An IP address, a CIDR prefix, or an AS number written like AS3333.", kind: ip, slashes: true}
    source: {description: "Registry to ask: global (all regions), ripe, ripe-nonauth, or a mirror: arin-grs, apnic-grs, lacnic-grs, afrinic-grs or ripe-grs.", values: {ripe-nonauth: [RIPE nonauth], arin-grs: [ARIN], apnic-grs: [APNIC], lacnic-grs: [LACNIC], afrinic-grs: [AFRINIC]}}
    limit: {description: "How many registry objects to return at most.", kind: count}
    prefer: {description: "local lets a stored copy answer when source is ripe or ripe-nonauth; live always asks the registry itself."}
operations:
  network_abuse_contact_resource:
    summary: "Registered abuse email of an IP address, prefix or ASN"
    description: "The one abuse address that the RIPE Database resolves for a resource, inherited from a parent block if need be. An agrees flag tells whether RIPEstat finds the same."
    institutions: ["RIPE Database", "RIPEstat", "Sugra NetAtlas"]
    keywords: [abuse email, abuse-c, abuse contact resolver, CSIRT, IRT, incident response team]
    questions: ["What is the registered abuse email for <ip>?", "abuse-c of an IP block", "Which CSIRT is responsible for <ip>?"]
    parameters:
      cross_check: {description: "true adds RIPEstat's answer and whether the two match."}
      include_irt: {description: "true adds the incident response teams registered for the resource, if any."}
  network_abuse_mailbox_objects:
    summary: "Registry contacts that use a given abuse email address"
    description: "The role and irt objects that name this abuse mailbox. It returns contacts, not address blocks; to go from a resource to its mailbox use network_abuse_contact_resource."
    weight: niche
    keywords: [abuse-mailbox, inverse lookup, role objects, reverse email lookup]
    questions: ["Which registry contacts use this abuse mailbox?", "inverse lookup of abuse@ripe.net"]
    parameters:
      mailbox: {description: "The abuse email address, such as abuse@ripe.net."}
  network_asn_asn_registry_routes:
    summary: "Route objects registered with an ASN as origin"
    description: "The route and route6 objects that say what a network may announce. What it does announce is in network_asn_asn_prefixes."
    weight: niche
    keywords: [route objects, route6, IRR, registered routes, inverse origin]
    questions: ["IRR route objects of <asn>", "Which routes has <asn> registered?"]
  network_asn_asn_rpki:
    summary: "RPKI status of all the routes registered to an ASN"
    description: "A network's registered routes, each marked valid, invalid or unknown, with a summary. For a single prefix use network_prefix_cidr_rpki."
    keywords: [RPKI, ROA coverage, invalid routes, route origin validation, ROV]
    questions: ["Are the routes of <asn> RPKI valid?", "RPKI coverage of <asn>", "Does this AS have invalid routes?"]
    parameters:
      limit: {description: "Most distinct prefixes to validate."}
  network_geofeed_resource:
    summary: "Location that an operator declares for an IP address or prefix"
    description: "Country, coordinates, language and geofeed URL from the narrowest registered block that has any. The operator states them and nobody verifies them; the feed itself is not fetched. For ordinary geolocation use network_ip_ip_geo."
    weight: niche
    keywords: [geofeed, geoloc, RFC 8805, RFC 9092, self-declared location]
    questions: ["Geofeed URL for <ip>", "What location does the operator publish for this prefix?"]
    parameters:
      resource: {description: "An IPv4 or IPv6 address, such as 193.0.6.139, or a CIDR prefix."}
  network_maintainer_mntner_objects:
    summary: "Registry objects under one maintainer (mnt-by)"
    description: "Objects of every type that a maintainer protects, such as address blocks, routes and contacts."
    weight: niche
    keywords: [mntner, mnt-by, maintainer, inverse lookup]
    questions: ["Which objects does RIPE-NCC-HM-MNT maintain?", "inverse mnt-by lookup"]
    parameters:
      mntner: {description: "Maintainer name, such as RIPE-NCC-HM-MNT."}
  network_org_org_id_resources:
    summary: "IP blocks and ASNs registered to an organization id"
    description: "The inetnum, inet6num and aut-num objects tied to one registry organization. With only a name, start from network_search."
    weight: niche
    keywords: [org id, organisation resources, address holdings, inverse org]
    questions: ["Which IP blocks belong to ORG-LS285-RIPE?", "resources held by a RIPE organisation"]
    parameters:
      org_id: {description: "Registry organization id, such as ORG-LS285-RIPE."}
  network_prefix_cidr_exact:
    summary: "Registry record that matches a prefix exactly"
    description: "The inetnum or inet6num of precisely this block, or nothing. network_prefix_cidr_less_specifics finds the blocks that contain it."
    weight: niche
    keywords: [exact match, inetnum, inet6num, prefix registration]
    questions: ["Exact inetnum for <prefix>", "Is <prefix> registered as a block of its own?"]
  network_prefix_cidr_less_specifics:
    summary: "Registered parent blocks that contain a prefix"
    description: "Every larger registered block around a prefix, up to the root, along with any exact match."
    weight: niche
    keywords: [less specifics, parent allocation, covering prefix, supernet]
    questions: ["Less specifics of <prefix>", "Which allocation contains <prefix>?"]
  network_prefix_cidr_more_specifics:
    summary: "Registered smaller blocks inside a prefix"
    description: "Every assignment that the registry holds within an address block."
    weight: niche
    keywords: [more specifics, sub-assignments, child prefixes, subnets]
    questions: ["More specifics of <prefix>", "Which subnets are assigned inside <prefix>?"]
  network_whois_resource:
    summary: "Registry WHOIS of an IP address, prefix, ASN or handle"
    description: "Raw RPSL objects from the RIPE Database, which by default also searches its mirrors of the other regional registries. For domain names use network_domain_host_whois."
    keywords: [IP WHOIS, RPSL, inetnum, aut-num, RIR, registry record, NIC handle]
    questions: ["WHOIS for the IP <ip>", "RIPE database record of <ip>", "raw RPSL object for a handle"]
    parameters:
      resource: {description: "An IP address, a CIDR prefix, an AS number written like AS3356, an ORG- id, or a handle or name."}
      source: {description: "Registry to ask: global (all regions), ripe, ripe-nonauth, arin-grs, apnic-grs, lacnic-grs, afrinic-grs, ripe-grs, radb-grs or jpirr-grs.", values: {ripe-nonauth: [RIPE nonauth], arin-grs: [ARIN], apnic-grs: [APNIC], lacnic-grs: [LACNIC], afrinic-grs: [AFRINIC], radb-grs: [RADb], jpirr-grs: [JPIRR]}}
