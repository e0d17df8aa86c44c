defaults:
  keywords: [energy]
  parameters:
    lat: {description: "Degrees north of the equator, negative for south.", kind: latitude}
    lon: {description: "Degrees east of Greenwich, negative for west.", kind: longitude}
operations:
  energy_assets:
    summary: "Substations, power lines, generators or plants inside a bounding box"
    description: "One kind of electrical infrastructure as mapped in OpenStreetMap, in a box of at most 2 square degrees. Credit OpenStreetMap contributors (ODbL)."
    institutions: ["OpenStreetMap (OSM)"]
    keywords: [substations, transmission lines, power lines, grid infrastructure, generators]
    questions: ["substations in this area", "Where do transmission lines run in this box?", "map power infrastructure in a region"]
    parameters:
      min_lat: {description: "Latitude of the box's southern side.", kind: south}
      max_lat: {description: "Latitude of the box's northern side.", kind: north}
      min_lon: {description: "Longitude of the box's western side.", kind: west}
      max_lon: {description: "Longitude of the box's eastern side.", kind: east}
      asset_type: {description: "What to list.", values: {power_plant: [power plant, power station], generator: [generator], substation: [substation], line: [transmission line, power line]}}
      limit: {description: "How many map elements to return.", kind: count}
    returns:
      evidence: client
      caveats: [{when: {asset_type: power_plant}, text: "Only power plants are listed; asset_type chooses other assets."}]
  energy_demand:
    summary: "Heating and cooling degree-days at a point, from recent temperatures"
    description: "HDD and CDD that Sugra derives from modelled air temperature, anywhere. They hint at energy use and run somewhat low; for metered load use energy_grid."
    institutions: ["Sugra Weather"]
    keywords: [degree days, HDD, CDD, heating demand, cooling demand, air conditioning]
    questions: ["heating degree days at these coordinates", "How much cooling does today's weather call for?", "HDD and CDD for a location"]
    parameters:
      base_c: {description: "Base temperature in Celsius; 18 is about 65 Fahrenheit."}
      cycles: {description: "How many recent model runs to average; four six-hourly runs make a day."}
    returns:
      evidence: client
      units: [{of: degree-days, unit: "degrees C against {base_c}"}]
      covers: latest
      caveats:
        - "This covers about one day, and runs below true daily degree-days."
        - {when: {base_c: ["18", "18.0"]}, text: "The US base of 65 F is base_c=18.3."}
  energy_pv:
    summary: "Modelled solar panel output for the next 48 hours, Caucasus only"
    description: "Expected AC output per installed kWp in three-hour steps, worked out from forecast sunlight and temperature; capacity_kwp adds kW and kWh. Points outside the Caucasus are not covered, and nothing is metered."
    weight: niche
    institutions: ["Sugra Weather"]
    keywords: [photovoltaic, PV yield, solar panel output, kWp, PVWatts, Caucasus]
    questions: ["PV yield forecast for a site in the Caucasus", "How much will my solar panels produce tomorrow?"]
    parameters:
      lat: {description: "Latitude in degrees of a point in the Caucasus, such as 41.7."}
      lon: {description: "Longitude in degrees of a point in the Caucasus, such as 44.8."}
      tilt: {description: "Degrees that the panels slope; equal to the latitude when unset."}
      azimuth: {description: "Compass bearing that the panels face; 180 is south."}
      capacity_kwp: {description: "Size of the array in kWp (DC), to get absolute output too."}
      system_loss: {description: "Share of output lost to dirt, wiring, mismatch and downtime."}
      tech: {description: "Cell type, which sets the power lost per kelvin: c_si 0.40%, cdte 0.25%, cigs 0.36%.", values: {c_si: [crystalline silicon], cdte: [CdTe, cadmium telluride], cigs: [CIGS]}}
      temp_coeff: {description: "Change in power per kelvin, such as -0.004, in place of the one that tech sets."}
      albedo: {description: "Share of light that the ground reflects."}
      dc_ac_ratio: {description: "Array size over inverter size; output beyond the inverter's is clipped."}
      inverter_eff: {description: "The inverter's efficiency as a fraction."}
      lead_hours: {description: "How many hours ahead to cover.", kind: hours}
      transposition: {description: "Sky model for light on a tilted panel: hay_davies, or isotropic (Liu-Jordan).", values: {hay_davies: [Hay-Davies], isotropic: [isotropic, Liu-Jordan]}}
      cross_check: {description: "true adds a rough comparison with radiation observed by SARAH-3."}
    returns: {evidence: catalog, covers: future}
  energy_solar:
    summary: "Daily sunlight measured by satellite at a point in Europe, Africa or the Atlantic"
    description: "Global, direct and direct-normal irradiance and sunshine duration from the SARAH-3 record, about three days behind. Eastern South America is covered too. For coming days or other regions use v2_weather_forecast."
    institutions: ["EUMETSAT"]
    keywords: [solar irradiance, solar radiation, insolation, GHI, DNI, sunshine duration, SARAH-3, CM SAF, solar resource, solar power potential, solar potential]
    questions: ["solar irradiance at these coordinates", "How much sun did this site receive?", "observed DNI for a location"]
    returns:
      evidence: client
      units: [{of: radiation, unit: W/m2}]
  energy_wind:
    summary: "Modelled wind turbine capacity factor at a point"
    description: "A capacity factor from 0 to 1 for any coordinates, from a turbine power curve. It uses wind at 10 m, not at hub height, so real potential is higher."
    institutions: ["Sugra Weather"]
    keywords: [wind power potential, capacity factor, wind turbine, wind resource]
    questions: ["wind power potential at these coordinates", "How well would a turbine run here now?", "wind capacity factor for a site"]
    returns:
      evidence: catalog
      units: [{of: capacity factor, unit: "0 to 1"}]
      caveats: ["The wind is at 10 m, so this understates what a turbine gets."]
