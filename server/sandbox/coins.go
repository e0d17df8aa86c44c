package sandbox

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	coinsOnFile = 1000
	maxCoinDays = 3650
)

type coin struct {
	id, symbol string
	supply     float64
	landmarks  []landmark // in dollars
}

var knownCoins = []coin{
	{"bitcoin", "btc", 20e6, through(2016, 430, 2017.95, 16_000, 2019, 3700, 2020.7, 11_000, 2021.85, 62_000, 2023, 17_000, 2025.7, 115_000, 2026, 92_000)},
	{"ethereum", "eth", 120e6, through(2016, 2, 2018, 1000, 2019, 130, 2021.85, 4400, 2022.5, 1100, 2026, 3100)},
	{"tether", "usdt", 185e9, steady(1)},
	{"binancecoin", "bnb", 138e6, through(2018, 9, 2021, 40, 2021.4, 550, 2023.8, 220, 2026, 860)},
	{"ripple", "xrp", 60e9, through(2017, 0.007, 2018, 2, 2020, 0.2, 2024.8, 0.55, 2026, 1.9)},
	{"solana", "sol", 560e6, through(2020.5, 1, 2021.85, 230, 2023, 11, 2026, 135)},
	{"usd-coin", "usdc", 75e9, steady(1)},
	{"tron", "trx", 95e9, steady(0.28)},
	{"dogecoin", "doge", 165e9, steady(0.13)},
	{"cardano", "ada", 36e9, steady(0.4)},
	{"chainlink", "link", 700e6, steady(13)},
	{"litecoin", "ltc", 77e6, steady(80)},
}

// coinOf invents a coin that is not on file. The market caps of coin-13, coin-14 and so on fall as real ones do.
func coinOf(id string) coin {
	if i := slices.IndexFunc(knownCoins, func(c coin) bool { return c.id == id }); i >= 0 {
		return knownCoins[i]
	}
	s := seedOf(id)
	rank, err := strconv.Atoi(strings.TrimPrefix(id, "coin-"))
	if err != nil || rank < 1 {
		rank = 20 + int(s%200)
	}
	price := math.Pow(10, 4*s.draw(0, 0)-2)
	return coin{id, strings.ToLower(ticker(s)), 2e11 / math.Pow(float64(rank), 1.4) / price, steady(price)}
}

func (c coin) dollars(t time.Time) float64 {
	volatility := 0.026
	if strings.HasPrefix(c.symbol, "usd") { // pegged
		volatility = 0.00005
	}
	return curve{seedOf(c.id), seedOf("coins"), volatility, c.landmarks, 0}.at(t)
}

type coinFigures struct {
	MarketCap float64 `json:"market_cap"`
	Volume    float64 `json:"total_volume"`
}

// figures are in the currency that the request asks for.
func (c coin) figures(r *request, t time.Time) (float64, coinFigures) {
	price := significant(c.dollars(t)*currency(cmp.Or(r.get("vs_currency"), "usd")).at(t), 6)
	return price, coinFigures{round(price*c.supply, 0), round(price*c.supply*(0.01+0.08*seedOf(c.id).noise(t)), 0)}
}

// cryptoHistory is daily and oldest first, with times in milliseconds.
func cryptoHistory(r *request) reply {
	type point struct {
		Timestamp int64   `json:"timestamp"`
		Price     float64 `json:"price"`
		coinFigures
	}
	days := r.integer("days", 30)
	if r.get("days") == "max" {
		days = maxCoinDays
	}
	c, points := coinOf(r.get("coin_id")), []point{}
	for ago := min(days, maxCoinDays); ago >= 0; ago-- {
		t := r.today.AddDate(0, 0, -ago)
		price, figures := c.figures(r, t)
		points = append(points, point{t.UnixMilli(), price, figures})
	}
	return r.wrap(points)
}

type coinMarket struct {
	ID     string  `json:"id"`
	Symbol string  `json:"symbol"`
	Name   string  `json:"name"`
	Price  float64 `json:"current_price"`
	coinFigures
	Change  float64   `json:"price_change_percentage_24h"`
	Updated time.Time `json:"last_updated"`
}

func (c coin) market(r *request) coinMarket {
	price, figures := c.figures(r, r.today)
	yesterday, _ := c.figures(r, r.today.Add(-day))
	return coinMarket{c.id, c.symbol, "Sandbox " + c.id, price, figures, round(100*(price/yesterday-1), 2), r.today}
}

func cryptoPrice(r *request) reply { return r.wrap(coinOf(r.get("coin_id")).market(r)) }

func cryptoMarkets(r *request) reply {
	ids := r.list("ids")
	if len(ids) == 0 {
		for _, c := range knownCoins {
			ids = append(ids, c.id)
		}
		for len(ids) < coinsOnFile {
			ids = append(ids, "coin-"+strconv.Itoa(len(ids)+1))
		}
	}
	var markets []coinMarket
	for _, id := range ids {
		markets = append(markets, coinOf(id).market(r))
	}
	slices.SortStableFunc(markets, func(a, b coinMarket) int {
		if strings.HasPrefix(r.get("order"), "volume") {
			return cmp.Compare(b.Volume, a.Volume)
		}
		return cmp.Compare(b.MarketCap, a.MarketCap)
	})
	if strings.HasSuffix(r.get("order"), "_asc") {
		slices.Reverse(markets)
	}
	size := r.integer("per_page", 100)
	return r.wrap(page(markets, min(r.integer("page", 1)-1, len(ids))*size, size))
}
