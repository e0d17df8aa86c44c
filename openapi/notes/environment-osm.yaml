defaults:
  institutions: ["OpenStreetMap (OSM)"]
  keywords: [map]
  parameters:
    lat: {description: "Latitude in degrees of the centre.", kind: latitude}
    lon: {description: "Longitude in degrees of the centre.", kind: longitude}
    radius_m: {description: "Metres around the centre to search.", kind: radius_m}
    country: {description: "Two-letter ISO country code, such as DE.", kind: country_iso2}
    limit: {description: "How many map elements to return.", kind: count}
operations:
  environment_osm_amenities:
    summary: "Restaurants, ATMs, schools and other amenities near a point"
    description: "Places of one kind within 5 km at most of given coordinates; geocoding_search finds those. Credit OpenStreetMap contributors (ODbL)."
    keywords: [points of interest, POI, nearby, near me, nearest, places, amenities]
    questions: ["restaurants near these coordinates", "Where is the nearest ATM?", "Is there a pharmacy close by?", "schools within a kilometre"]
    parameters:
      type: {description: "One of atm, bakery, bank, bar, cafe, cinema, clinic, college, dentist, doctors, fast_food, fire_station, fuel, hospital, kindergarten, library, marketplace, parking, pharmacy, place_of_worship, police, post_office, pub, restaurant, school, theatre, toilets, university.", values: {atm: [ATM, cash machine], bakery: [bakery], bank: [bank branch], bar: [bar], cafe: [cafe, coffee shop], cinema: [cinema, movie theater], clinic: [clinic], college: [college], dentist: [dentist], doctors: [doctor], fast_food: [fast food], fire_station: [fire station], fuel: [gas station, petrol station], hospital: [hospital], kindergarten: [kindergarten], library: [library], marketplace: [marketplace], parking: [parking, car park], pharmacy: [pharmacy, drugstore], place_of_worship: [place of worship], police: [police], post_office: [post office], pub: [pub], restaurant: [restaurant], school: [school], theatre: [theatre], toilets: [toilet, restroom], university: [university]}}
  environment_osm_bbox:
    summary: "Map features with one OpenStreetMap tag inside a bounding box"
    description: "Nodes, ways and relations tagged with a given key and value, in a box of at most one square degree. Credit OpenStreetMap contributors (ODbL)."
    weight: niche
    keywords: [OSM tag, Overpass, bounding box, features, nodes and ways]
    questions: ["OSM features with a tag in this box", "Overpass query by key and value"]
    parameters:
      min_lat: {description: "Latitude of the box's southern side.", kind: south}
      max_lat: {description: "Latitude of the box's northern side.", kind: north}
      min_lon: {description: "Longitude of the box's western side.", kind: west}
      max_lon: {description: "Longitude of the box's eastern side.", kind: east}
      tag_key: {description: "One of amenity, boundary, building, craft, highway, historic, landuse, leisure, man_made, natural, office, power, public_transport, railway, shop, tourism, waterway.", values: {amenity: [amenity], boundary: [boundary], building: [building], craft: [craft], highway: [highway], historic: [historic], landuse: [landuse], leisure: [leisure], man_made: [man-made], natural: [natural feature], office: [office], power: [power tag], public_transport: [public transport], railway: [railway], shop: [shop], tourism: [tourism], waterway: [waterway]}}
      tag_value: {description: "The tag's value, such as hospital: up to 64 letters, digits, underscores or hyphens."}
  environment_osm_boundaries:
    summary: "States, counties or cities of a country, as mapped administrative areas"
    description: "Each area's centre, tags and relation id at one level, but not its outline. Credit OpenStreetMap contributors (ODbL)."
    keywords: [administrative boundaries, provinces, counties, municipalities, admin level, centroids]
    questions: ["List the provinces of <country>", "administrative divisions of <country>", "OSM boundary relations for counties"]
    parameters:
      iso3: {description: "Three-letter ISO country code, such as DEU.", kind: country_iso3}
      admin_level: {description: "2 for the country, 4 for states or provinces, 6 for counties, 8 for cities.", values: {"2": [national boundary], "4": [states, provinces], "6": [counties], "8": [cities, municipalities]}}
  environment_osm_charging_stations:
    summary: "Electric car chargers near a point"
    description: "Mapped charging stations within 5 km at most, optionally with one kind of plug. Credit OpenStreetMap contributors (ODbL)."
    keywords: [EV charging, electric vehicle, charge point, charger, plug]
    questions: ["Where can I charge my electric car nearby?", "EV chargers near these coordinates", "CCS charging stations around here"]
    parameters:
      socket_type: {description: "A plug type, such as type2, chademo or ccs.", values: {type2: [Type 2], chademo: [CHAdeMO], ccs: [CCS]}}
  environment_osm_health_facilities:
    summary: "Hospitals, clinics, doctors or pharmacies in a country or near a point"
    description: "Mapped facilities of one kind. Send either country, or lat, lon and radius_m together, never both. Credit OpenStreetMap contributors (ODbL)."
    keywords: [health facilities, hospitals, clinics, medical care, healthcare locations]
    questions: ["Where are the hospitals in <country>?", "clinics near these coordinates", "find a dentist nearby"]
    parameters:
      facility_type: {description: "One of hospital, clinic, doctors, dentist, pharmacy.", values: {hospital: [hospital], clinic: [clinic], doctors: [doctor, physician], dentist: [dentist], pharmacy: [pharmacy, drugstore]}}
  environment_osm_mines:
    summary: "Where a country's mines and quarries for one mineral are"
    description: "Mapped mines, shafts and quarries tagged with a resource; sites, not output. Credit OpenStreetMap contributors (ODbL)."
    keywords: [mines, mining sites, quarries, minerals, mine locations]
    questions: ["Where are the lithium mines in <country>?", "gold mines in <country>", "limestone quarry locations"]
    parameters:
      commodity: {description: "One of aggregate, bauxite, coal, copper, diamond, gold, iron, iron_ore, limestone, lithium, nickel, phosphate, salt, silver, tin, uranium, zinc.", values: {aggregate: [aggregate], bauxite: [bauxite], coal: [coal], copper: [copper], diamond: [diamond], gold: [gold], iron: [iron], iron_ore: [iron ore], limestone: [limestone], lithium: [lithium], nickel: [nickel], phosphate: [phosphate], salt: [salt], silver: [silver], tin: [tin], uranium: [uranium], zinc: [zinc]}}
  environment_osm_pipelines:
    summary: "Mapped pipelines of a country, by what they carry (deprecated)"
    description: "Pipeline elements tagged with one substance; no successor is named. Credit OpenStreetMap contributors (ODbL)."
    weight: niche
    keywords: [pipelines, gas pipeline, oil pipeline, infrastructure]
    questions: ["gas pipelines in <country>", "Where do oil pipelines run in <country>?"]
    parameters:
      commodity: {description: "One of gas, oil, water, sewage, heat, chemical.", values: {gas: [gas], oil: [oil], water: [water], sewage: [sewage], heat: [heat, district heating], chemical: [chemical]}}
  environment_osm_power_plants:
    summary: "A country's power plants as mapped in OpenStreetMap"
    description: "Plants by fuel and stated output. limit applies before the output filter, so matches can be missed; power_plants_search is the usual choice. Credit OpenStreetMap contributors (ODbL)."
    weight: niche
    keywords: [power plants, power stations, plant source, megawatts]
    questions: ["OpenStreetMap power plants in <country>", "OSM coal plants above 100 MW"]
    parameters:
      min_output_mw: {description: "Leave out plants whose stated output is under this many megawatts.", kind: at_least, measures: [mw, megawatts]}
      plant_source: {description: "One of biomass, coal, diesel, gas, geothermal, hydro, nuclear, oil, solar, waste, wind.", values: {biomass: [biomass], coal: [coal], diesel: [diesel], gas: [gas], geothermal: [geothermal], hydro: [hydro, hydroelectric], nuclear: [nuclear], oil: [oil], solar: [solar], waste: [waste], wind: [wind]}}
  environment_osm_renewables:
    summary: "Mapped wind turbines, solar arrays and other renewable sites of a country"
    description: "Single generators as well as whole plants of one type. limit applies before the capacity filter, so matches can be missed. Credit OpenStreetMap contributors (ODbL)."
    keywords: [renewable installations, wind turbines, solar arrays, green energy sites, generators]
    questions: ["Where are the wind turbines in <country>?", "solar installations mapped in <country>", "geothermal generator locations"]
    parameters:
      type: {description: "One of wind, solar, hydro, geothermal, biomass.", values: {wind: [wind], solar: [solar, photovoltaic], hydro: [hydro, hydroelectric], geothermal: [geothermal], biomass: [biomass]}}
      min_capacity_kw: {description: "Leave out sites whose stated capacity is under this many kilowatts.", kind: at_least, measures: [kw, kilowatts]}
  environment_osm_shops:
    summary: "Supermarkets and other shops near a point"
    description: "Shops of one kind within 5 km at most of given coordinates. Credit OpenStreetMap contributors (ODbL)."
    keywords: [shops, stores, shopping, nearby, near me, nearest]
    questions: ["Where is the nearest supermarket?", "bookshops near these coordinates", "Is there a hardware store close by?"]
    parameters:
      shop_type: {description: "One of alcohol, bakery, beauty, bicycle, books, butcher, car, clothes, computer, convenience, department_store, electronics, florist, furniture, greengrocer, hairdresser, hardware, jewelry, kiosk, mall, mobile_phone, optician, pet, shoes, sports, supermarket, toys.", values: {alcohol: [liquor store], bakery: [bakery], beauty: [beauty salon], bicycle: [bike shop, bicycle shop], books: [bookshop, bookstore], butcher: [butcher], car: [car dealer], clothes: [clothes, clothing store], computer: [computer store], convenience: [convenience store], department_store: [department store], electronics: [electronics store], florist: [florist, flower shop], furniture: [furniture store], greengrocer: [greengrocer], hairdresser: [hairdresser, barber], hardware: [hardware store], jewelry: [jewelry, jeweller], kiosk: [kiosk], mall: [mall, shopping centre], mobile_phone: [phone shop], optician: [optician], pet: [pet shop, pet store], shoes: [shoe shop, shoe store], sports: [sports shop], supermarket: [supermarket, grocery store], toys: [toy shop, toy store]}}
