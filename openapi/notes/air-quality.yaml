defaults:
  keywords: [air quality, air pollution]
  parameters:
    latitude: {description: "Degrees north of the equator, negative for south. Goes with longitude.", kind: latitude}
    longitude: {description: "Degrees east of Greenwich, negative for west. Goes with latitude.", kind: longitude}
    city: {description: "Name of a city, in place of coordinates.", kind: city, customary: capital}
    country: {description: "Country of the city, as a name or code, to tell namesakes apart.", kind: country_iso2}
operations:
  air_quality_current:
    summary: "Air quality index and pollutant levels now, in a city or at a point"
    description: "The US and European air quality indices with fine and coarse particles, nitrogen dioxide and ozone. For the coming hours use air_quality_forecast."
    weight: top
    keywords: [AQI, air quality index, PM2.5, PM10, smog, haze, ozone, NO2, nitrogen dioxide, particulate matter, fine dust, polluted, clean air, breathe]
    questions: ["What is the air quality in <city>?", "<city> AQI", "How polluted is <city> today?", "Is the air safe to breathe in <city>?", "PM2.5 level in <city> right now", "Is there smog in <city>?"]
    returns:
      evidence: client
      units: [{of: pollutants, unit: micrograms a cubic metre}]
      covers: latest
      caveats: ["The US and the European index have different scales."]
  air_quality_forecast:
    summary: "Air quality forecast by the hour, up to 5 days"
    description: "Expected particle and ozone levels and air quality indices for each hour, for a city or coordinates."
    forecast: true
    keywords: [AQI forecast, pollution forecast, PM2.5, PM10, ozone, smog outlook, tomorrow]
    questions: ["What will the air quality be in <city> tomorrow?", "AQI forecast for <city>", "When will the smog clear in <city>?"]
    parameters:
      hours: {description: "How many hours the forecast covers.", kind: hours}
    returns:
      evidence: client
      units: [{of: pollutants, unit: micrograms a cubic metre}]
      covers: future
  air_quality:
    summary: "Satellite gas columns and modelled surface pollution at a point (Copernicus)"
    description: "Two layers for any coordinates. products holds the last Sentinel-5P pass as whole-column densities, which are neither ground levels nor an index and are often null. model holds CAMS surface estimates in micrograms per cubic metre: particles everywhere, gases in Europe only. For an AQI use air_quality_current."
    institutions: ["Copernicus", "Copernicus Atmosphere Monitoring Service (CAMS)"]
    keywords: [Sentinel-5P, TROPOMI, satellite, column density, methane, carbon monoxide, aerosol index, SO2, atmospheric composition]
    questions: ["satellite NO2 column over these coordinates", "What methane does TROPOMI see at this point?", "CAMS surface concentrations at a location"]
    parameters:
      lat: {description: "Degrees north of the equator, negative for south.", kind: latitude}
      lon: {description: "Degrees east of Greenwich, negative for west.", kind: longitude}
      products: {description: "Comma list of satellite products from no2, o3, co, ch4, aer_ai; all when unset. It does not narrow the model layer.", list: true, values: {no2: [NO2, nitrogen dioxide], o3: [O3, ozone], co: [carbon monoxide], ch4: [CH4, methane], aer_ai: [aerosol index]}}
    returns:
      evidence: client
      units:
        - {of: satellite columns, unit: mol/m2}
        - {of: model values, unit: micrograms a cubic metre}
      covers: latest
      caveats: ["Satellite columns are not ground-level air, and are often empty; surface values are modelled."]
