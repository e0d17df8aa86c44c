defaults:
  institutions: ["OpenStreetMap (OSM)", "Nominatim"]
  keywords: [geocoding]
  parameters:
    addressdetails: {description: "Whether to add the address split into its parts."}
    limit: {description: "How many matches to return.", kind: count}
operations:
  geocoding_details:
    summary: "One OpenStreetMap place in depth, with the areas that contain it"
    description: "Administrative and topological facts on a place, chosen by osm_type with osm_id, or by place_id. Well-known places bring long lists of names in many languages."
    weight: niche
    keywords: [place details, administrative hierarchy, OSM id, names in other languages]
    questions: ["administrative hierarchy of an OSM relation", "details for a Nominatim place id"]
    parameters:
      place_id: {description: "Nominatim's own id, which can change; the OSM type and id last longer."}
      osm_type: {description: "N for a node, W for a way, R for a relation.", values: {"N": [node], W: [OSM way], R: [relation]}}
      osm_id: {description: "The element's number, such as 62422. Goes with osm_type."}
  geocoding_lookup:
    summary: "Places and addresses for up to 50 OpenStreetMap ids"
    description: "Turns known node, way and relation ids into place records in one request."
    weight: niche
    keywords: [OSM ids, node, way, relation, batch lookup]
    questions: ["Which places are these OSM ids?", "addresses for a list of OpenStreetMap elements"]
    parameters:
      osm_ids: {description: "Comma list of ids, each led by N (node), W (way) or R (relation), such as R62422,N240109189.", list: true, max_items: 50}
  geocoding_reverse:
    summary: "Address or place at a latitude and longitude"
    description: "The closest OpenStreetMap place to a point, as coarse as a country or as fine as a building. Credit OpenStreetMap contributors (ODbL)."
    default_for: [latitude]
    keywords: [reverse geocode, coordinates to address, GPS, what is here, street address]
    questions: ["What address is at these coordinates?", "Which city is this GPS position in?", "reverse geocode a point", "address of <point>"]
    parameters:
      lat: {description: "Degrees north of the equator, negative for south.", kind: latitude}
      lon: {description: "Degrees east of Greenwich, negative for west.", kind: longitude}
      zoom: {description: "How fine the answer is, from 0 (country) through 5 (state), 8 (county), 10 (city), 14 (suburb), 16 and 17 (main and side streets) to 18 (building); 3 is listed as continent.", values: {"5": [state level], "8": [county level], "10": [city level], "14": [suburb level], "18": [building level]}}
  geocoding_search:
    summary: "Coordinates of a city, address or landmark"
    description: "OpenStreetMap places that match free text, with latitude, longitude and address. Use it before an operation that takes only coordinates. Not for search-as-you-type; credit OpenStreetMap contributors (ODbL)."
    weight: usual
    finds: [latitude]
    keywords: [geocode, coordinates, latitude, longitude, lat long, GPS, locate, address lookup, landmark, find a place]
    questions: ["What are the coordinates of <city>?", "latitude and longitude of <place>", "geocode this address", "Where is <place> located?", "find <place> on the map", "GPS position of a landmark"]
    parameters:
      q: {description: "The place in plain words: a town, an address or a landmark.", kind: text}
      country: {description: "Comma list of two-letter ISO codes of the countries to search, such as US,GB.", kind: country_iso2, list: true}
      viewbox: {description: "Search only inside this box: west,south,east,north in degrees.", list: true}
  geocoding_status:
    summary: "Health and data age of the Nominatim geocoder"
    description: "Whether the geocoder is up, and in data_updated when it last took in OpenStreetMap edits."
    weight: lookup
    keywords: [service status, health, freshness, last update]
    questions: ["Is the geocoder working?", "How fresh is the Nominatim data?"]
  geocoding_structured_search:
    summary: "Coordinates of an address given as street, city and postal code"
    description: "OpenStreetMap places that match an address already split into fields; street, city or postalcode must be among them. For one line of text use geocoding_search."
    keywords: [structured address, postal code, postcode, ZIP code, address fields]
    questions: ["Where is postal code <code>?", "geocode an address from form fields", "coordinates for a street, city and postcode"]
    parameters:
      street: {description: "The street, led by the house number if known."}
      city: {description: "The city, town or village.", kind: city}
      county: {description: "The county or district."}
      state: {description: "The state, province or region."}
      country: {description: "The country, by name or by two- or three-letter ISO code.", kind: country_iso2}
      postalcode: {description: "The postal or ZIP code."}
