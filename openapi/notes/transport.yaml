defaults:
  parameters:
    lat: {description: "Degrees north of the equator, negative for south. Goes with lon.", kind: latitude}
    lon: {description: "Degrees east of Greenwich, negative for west. Goes with lat.", kind: longitude}
    airport: {description: "An IATA or ICAO code, such as LHR or EGLL, in place of coordinates.", kind: airport_iata}
operations:
  transport_disruption_risk:
    summary: "Score of how hostile the weather is to transport now, at an airport or point"
    description: "Sugra's index from 0 to 100 for anywhere in the world, with a band, each factor's score, the main driver and the thresholds. It rates conditions and is no chance of delay; actual US delays are in transport_aviation_delays."
    institutions: ["Sugra Weather"]
    keywords: [weather disruption risk, risk index, travel disruption, logistics, operating conditions]
    questions: ["Could weather disrupt operations at <airport> now?", "weather disruption score for these coordinates", "How bad are conditions for transport here?"]
    returns:
      evidence: client
      units: [{of: index, unit: "0 to 100"}]
      covers: latest
      caveats: ["This is a computed weather score, not a delay or an official notice."]
  transport_disruption_risk_forecast:
    summary: "Hourly outlook of weather risk to transport, up to 5 days, at an airport or point"
    description: "The index of transport_disruption_risk from forecast inputs, with the hours when it first turns high and severe. It grows less sure with time and is no chance of delay."
    institutions: ["Sugra Weather"]
    forecast: true
    keywords: [disruption forecast, weather risk outlook, travel disruption, tomorrow, logistics planning]
    questions: ["Will weather disrupt <airport> tomorrow?", "When does the disruption risk turn severe?", "48 hour transport weather risk"]
    parameters:
      hours: {description: "How many hours ahead to cover.", kind: hours}
    returns:
      evidence: client
      units: [{of: index, unit: "0 to 100"}]
      covers: future
      caveats: ["This is a computed weather score, not a delay or an official notice."]
  transport_disruption_risk_route:
    summary: "Weather risk to transport along a route between airports or points"
    description: "The index of transport_disruption_risk at points along the great circle, with the worst stretch and the hazards and storm advisories crossed. Send origin with destination, or path. The line is no real airway or sea lane, and not for flight planning."
    institutions: ["Sugra Weather"]
    keywords: [route weather, en route, corridor, great circle, flight path, voyage risk]
    questions: ["What is the weather risk between <airport> and <airport>?", "hazards along a route", "Where is the worst weather on the way?"]
    parameters:
      origin: {description: "Where the route starts: an IATA or ICAO code, or lat,lon.", kind: airport_iata}
      destination: {description: "Where the route ends: an IATA or ICAO code, or lat,lon.", kind: airport_iata, partner: true}
      path: {description: "All waypoints joined by semicolons, such as KJFK;50,-40;EGLL. It wins over origin and destination."}
      samples: {description: "How many evenly spaced points to score."}
    returns:
      evidence: client
      caveats: ["The corridor is drawn by Sugra, and is no real air or sea route."]
  transport_marine:
    summary: "Modelled waves now at a point on the open sea (NOAA GFS-Wave)"
    description: "Significant wave height with the main waves' period and direction, at the closest node of a global 0.25-degree grid; null over land, lakes and ice. Not for navigation. weather_marine_current accepts a city."
    institutions: ["National Oceanic and Atmospheric Administration (NOAA)"]
    keywords: [significant wave height, WAVEWATCH III, GFS-Wave, open ocean, sea state, offshore]
    questions: ["significant wave height at these coordinates", "How high are the seas in mid-ocean?", "GFS-Wave analysis at a point"]
    returns:
      evidence: client
      covers: latest
      caveats: ["This is the model's present state, not a forecast."]
  transport_road_events:
    summary: "Accidents, roadworks and closures now on France's national roads"
    description: "Events in effect, from Bison Fute. Toll motorways and local roads are not covered."
    institutions: ["Bison Fute"]
    countries: ["FR"]
    keywords: [road traffic, incidents, road closures, roadworks, accidents, driving conditions, DATEX II]
    questions: ["Are any roads closed in France?", "traffic accidents on French roads now", "roadworks in France"]
    parameters:
      category: {description: "A DATEX II class, for example Accident, MaintenanceWorks, EnvironmentalObstruction.", values: {Accident: [accident, crash], MaintenanceWorks: [roadworks, maintenance], EnvironmentalObstruction: [environmental obstruction]}}
      weather_related: {description: "true keeps only events classed as due to weather or nature."}
      min_lat: {description: "Latitude of the southern side of the box to search.", kind: south}
      max_lat: {description: "Latitude of the northern side of the box to search.", kind: north}
      min_lon: {description: "Longitude of the western side of the box to search.", kind: west}
      max_lon: {description: "Longitude of the eastern side of the box to search.", kind: east}
      limit: {description: "How many events to return.", kind: count}
    returns:
      evidence: client
      covers: latest
      caveats: ["Only France's toll-free national roads are covered."]
  transport_tides:
    summary: "Tide times and heights for up to a week, by US station or coordinates"
    description: "NOAA's predicted highs and lows, or a finer curve, at a station or the one closest to a point. US coasts only, and not for navigation. Measured levels are in environment_noaa_tides_station_id_water_level."
    weight: usual
    forecast: true
    institutions: ["National Oceanic and Atmospheric Administration (NOAA)"]
    countries: ["US"]
    keywords: [tides, high tide, low tide, tide table, tide chart, tide times, CO-OPS]
    questions: ["When is high tide in <city>?", "tide table for this week", "What time is low tide tomorrow?", "tides near these coordinates", "When does the tide come in?", "tide chart for a NOAA station"]
    parameters:
      station: {description: "Seven-digit station id from environment_noaa_tides_stations, such as 8443970 for Boston, in place of coordinates.", values: {"8443970": [Boston], "8518750": [The Battery], "9414290": [San Francisco]}}
      date: {description: "First day in GMT, YYYY-MM-DD; today when unset.", kind: date}
      days: {description: "How many days to cover from date.", kind: days}
      interval: {description: "hilo gives only the highs and lows; the others give a level at each step.", values: {hourly: [hourly], 6min: [six-minute, 6 minute]}}
      datum: {description: "The zero of the heights: MLLW, MLW, MSL, MTL, MHW, MHHW, NAVD or STND."}
      units: {description: "metric gives metres, english feet.", values: {metric: [metres, meters], english: [feet]}}
    returns:
      evidence: client
      units:
        - {of: level, unit: "metres above {datum}", when: {units: metric}}
        - {of: level, unit: "feet above {datum}", when: {units: english}}
      caveats: ["This is the astronomical tide, without the effect of weather."]
