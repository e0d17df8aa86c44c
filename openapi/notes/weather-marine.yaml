defaults:
  institutions: ["Open-Meteo"]
  keywords: [marine weather, sea, ocean]
  parameters:
    latitude: {description: "Degrees north of the equator, negative for south. Goes with longitude.", kind: latitude}
    longitude: {description: "Degrees east of Greenwich, negative for west. Goes with latitude.", kind: longitude}
    city: {description: "Name of a coastal city, in place of coordinates.", kind: city}
    country: {description: "Country of the city, as a two- or three-letter ISO code.", kind: country_iso2}
    past_days: {description: "How many earlier days to put before the forecast."}
operations:
  weather_marine_current:
    summary: "Waves and sea temperature now, off a city or at a point"
    description: "The present height, direction and period of the waves, and the temperature of the sea surface. For the days ahead use weather_marine_forecast."
    weight: usual
    keywords: [wave height, wave period, sea state, sea surface temperature, SST, water temperature, surf, swimming, beach]
    questions: ["How big are the waves in <city> right now?", "sea temperature in <city>", "Is the water warm enough to swim in <city>?", "current sea state at these coordinates", "surf conditions now in <city>", "How rough is the sea off <city>?"]
    returns: {evidence: catalog, covers: latest}
  weather_marine_forecast:
    summary: "Daily wave and swell forecast, up to 8 days"
    description: "One row a day with wave height, direction and period, swell and sea temperature, for a city or coordinates. For hourly steps and ocean currents use weather_marine_hourly."
    forecast: true
    keywords: [wave forecast, swell, surf forecast, sailing, boating, wave height, peak period]
    questions: ["What is the surf forecast for <city> this week?", "Will the sea be calm off <city> this weekend?", "swell outlook for <city>", "marine forecast for <city>"]
    parameters:
      days: {description: "How many days the forecast covers.", kind: days}
      variables: {description: "Comma list of daily fields, among them wave_height_max, wind_wave_period_max, wind_wave_peak_period_max, swell_wave_period_max and swell_wave_peak_period_max. Omit for the standard set.", list: true, values: {wave_height_max: [maximum wave height], wind_wave_period_max: [wind wave period], wind_wave_peak_period_max: [wind wave peak period], swell_wave_period_max: [swell period], swell_wave_peak_period_max: [swell peak period]}}
    returns:
      evidence: client
      units:
        - {of: wave height, unit: metres}
        - {of: period, unit: seconds}
      covers: {span: future, days_back: 92}
  weather_marine_hourly:
    summary: "Hour-by-hour waves, ocean currents and sea temperature, up to 7 days"
    description: "An hourly forecast of waves, currents and water temperature for a city or coordinates. Swell, wind-wave and sea-level fields come when named in variables."
    forecast: true
    keywords: [hourly waves, ocean current, swell direction, wind waves, sea temperature, drift]
    questions: ["hourly wave forecast for <city>", "How strong will the ocean current be off <city>?", "At what hour will the waves peak in <city>?"]
    parameters:
      hours: {description: "How many hours the forecast covers.", kind: hours}
      variables: {description: "Comma list of hourly fields, among them wave_height, wind_wave_direction, wind_wave_period, wind_wave_peak_period, swell_wave_direction, swell_wave_period, swell_wave_peak_period, ocean_current_direction, sea_level_height_msl and invert_barometer_height. Omit for the standard set.", list: true, values: {wave_height: [wave height], wind_wave_direction: [wind wave direction], wind_wave_period: [wind wave period], wind_wave_peak_period: [wind wave peak period], swell_wave_direction: [swell direction], swell_wave_period: [swell period], swell_wave_peak_period: [swell peak period], ocean_current_direction: [ocean current direction], sea_level_height_msl: [sea level height], invert_barometer_height: [inverted barometer]}}
    returns: {evidence: catalog, covers: {span: future, days_back: 92}}
  weather_marine_sea_level:
    summary: "Sea-level height forecast for a coastal point, by hour"
    description: "The forecast height of the sea relative to its mean level, with the inverted-barometer height, for coordinates on or near a coast. Open-Meteo serves it from ECMWF and GFS wave models. It leaves out water piled up by wind, so it is no storm surge forecast, and says nothing of long-term sea-level rise."
    institutions: ["Open-Meteo", "European Centre for Medium-Range Weather Forecasts (ECMWF)"]
    keywords: [storm surge, sea level height, coastal flooding, inverted barometer, high water]
    questions: ["Is a storm surge expected at these coordinates?", "sea level forecast for a coastal point", "How high will the water get on this coast tomorrow?"]
    parameters:
      hours: {description: "How many hourly rows to return.", kind: hours}
      forecast_days: {description: "How many days ahead to cover; raise hours to match.", kind: days}
    returns:
      evidence: client
      units: [{of: sea level, unit: metres above the mean}]
      covers: {span: future, days_back: 92}
      caveats: ["Water piled up by wind is left out, so this does not forecast a storm surge."]
