package sandbox

import (
	"math"
	"time"
)

// An hour has as many variables as the real one, which is what makes a long forecast so large.
type hour struct {
	Time                     string  `json:"time"`
	Temperature              float64 `json:"temperature_2m"`
	ApparentTemperature      float64 `json:"apparent_temperature"`
	DewPoint                 float64 `json:"dew_point_2m"`
	WetBulb                  float64 `json:"wet_bulb_temperature_2m"`
	SoilTemperature          float64 `json:"soil_temperature_0cm"`
	Humidity                 int     `json:"relative_humidity_2m"`
	PrecipitationProbability int     `json:"precipitation_probability"`
	Precipitation            float64 `json:"precipitation"`
	Rain                     float64 `json:"rain"`
	Showers                  float64 `json:"showers"`
	Snowfall                 float64 `json:"snowfall"`
	SnowDepth                float64 `json:"snow_depth"`
	WeatherCode              int     `json:"weather_code"`
	Condition                string  `json:"condition"`
	SeaLevelPressure         float64 `json:"pressure_msl"`
	SurfacePressure          float64 `json:"surface_pressure"`
	Cloud                    int     `json:"cloud_cover"`
	CloudLow                 int     `json:"cloud_cover_low"`
	CloudMid                 int     `json:"cloud_cover_mid"`
	CloudHigh                int     `json:"cloud_cover_high"`
	Visibility               int     `json:"visibility"`
	WindSpeed                float64 `json:"wind_speed_10m"`
	WindSpeedAloft           float64 `json:"wind_speed_100m"`
	WindDirection            int     `json:"wind_direction_10m"`
	WindDirectionAloft       int     `json:"wind_direction_100m"`
	WindGusts                float64 `json:"wind_gusts_10m"`
	UVIndex                  float64 `json:"uv_index"`
	Radiation                int     `json:"shortwave_radiation"`
	DirectRadiation          int     `json:"direct_radiation"`
	DiffuseRadiation         int     `json:"diffuse_radiation"`
	Sunshine                 int     `json:"sunshine_duration"`
	FreezingLevel            int     `json:"freezing_level_height"`
	Evaporation              float64 `json:"evaporation"`
	IsDay                    bool    `json:"is_day"`
}

type weatherDay struct {
	Date          string  `json:"date"`
	Condition     string  `json:"condition"`
	Max           float64 `json:"temperature_2m_max"`
	Min           float64 `json:"temperature_2m_min"`
	Precipitation float64 `json:"precipitation_sum"`
	WindSpeed     float64 `json:"wind_speed_10m_max"`
	Sunrise       string  `json:"sunrise"`
	Sunset        string  `json:"sunset"`
}

type weatherUnits struct {
	Temperature   string `json:"temperature"`
	WindSpeed     string `json:"wind_speed"`
	Precipitation string `json:"precipitation"`
}

type provenance struct {
	Source string `json:"source"`
	AsOf   string `json:"as_of"`
}

// wallClock is a local time, which names no zone.
const wallClock = "2006-01-02T15:04"

// forecast starts at the place's last midnight. It is always in metric units, and says so.
func forecast(r *request) reply {
	p := r.place()
	today, refusal := r.localToday(&p)
	if refusal != nil {
		return *refusal
	}
	var hours []hour
	var days []weatherDay
	for offset := -r.integer("past_days", 0); offset < r.integer("forecast_days", 7); offset++ {
		midnight := today.AddDate(0, 0, offset)
		for h := range 24 {
			hours = append(hours, hourOf(p.seed(), p.latitude, midnight.Add(time.Duration(h)*time.Hour)))
		}
		days = append(days, summarize(date(midnight), hours[len(hours)-24:]))
	}
	return r.wrap(struct {
		Latitude   float64      `json:"latitude"`
		Longitude  float64      `json:"longitude"`
		Timezone   string       `json:"timezone"`
		Units      weatherUnits `json:"units"`
		Hourly     []hour       `json:"hourly"`
		Daily      []weatherDay `json:"daily"`
		Provenance provenance   `json:"provenance"`
	}{p.latitude, p.longitude, p.zone, weatherUnits{"°C", "km/h", "mm"}, hours, days, provenance{source, date(r.today)}})
}

func hourOf(s seed, latitude float64, t time.Time) hour {
	sun := math.Sin(float64(t.Hour()-6) * math.Pi / 12)
	cloud, gust := s.noise(t.Truncate(day))*0.7+s.noise(t)*0.3, (s + 1).noise(t)
	warmth, light := 28-math.Abs(latitude)/3+5*sun-4*cloud, max(sun, 0)*(1-cloud*0.7)
	rain, wind, percent := round(max(cloud-0.7, 0)*9, 1), 5+20*gust, int(100*cloud)
	code, condition := 2, "Partly cloudy"
	if rain > 0 {
		code, condition = 61, "Light rain"
	}
	return hour{
		Time: t.Format(wallClock), WeatherCode: code, Condition: condition, IsDay: sun > 0,
		Temperature: round(warmth, 1), ApparentTemperature: round(warmth-wind/10, 1), DewPoint: round(warmth-8+6*cloud, 1),
		WetBulb: round(warmth-4+3*cloud, 1), SoilTemperature: round(warmth-sun, 1), FreezingLevel: int(150 * max(warmth, 0)),
		Humidity: 45 + percent/2, PrecipitationProbability: percent, Precipitation: rain, Rain: rain,
		SeaLevelPressure: round(1025-25*cloud, 1), SurfacePressure: round(1019-25*cloud, 1),
		Cloud: percent, CloudLow: percent / 2, CloudMid: percent / 3, CloudHigh: percent / 4, Visibility: 30_000 - 200*percent,
		WindSpeed: round(wind, 1), WindSpeedAloft: round(wind*1.4, 1), WindGusts: round(wind*1.8, 1),
		WindDirection: int(350 * gust), WindDirectionAloft: int(350*gust) + 9,
		UVIndex: round(8*light, 1), Radiation: int(900 * light), DirectRadiation: int(600 * light),
		DiffuseRadiation: int(300 * light), Sunshine: int(3600 * light), Evaporation: round(0.01+light/3, 3),
	}
}

func summarize(date string, hours []hour) weatherDay {
	noon := hours[12]
	d := weatherDay{Date: date, Condition: noon.Condition, Max: noon.Temperature, Min: noon.Temperature, Sunrise: hours[6].Time, Sunset: hours[18].Time}
	for _, h := range hours {
		d.Max, d.Min, d.WindSpeed = max(d.Max, h.Temperature), min(d.Min, h.Temperature), max(d.WindSpeed, h.WindSpeed)
		d.Precipitation = round(d.Precipitation+h.Precipitation, 1)
	}
	return d
}
