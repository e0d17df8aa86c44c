"""Routes and operation ids that clash, or that are no plain words."""
from fastapi import APIRouter, FastAPI
from fastapi.responses import PlainTextResponse

app = FastAPI()


@app.api_route("/both", methods=["GET", "POST", "HEAD"])
def both(q: str = ""): ...


@app.api_route("/named", methods=["GET", "POST"], operation_id="named")
def named(): ...


@app.get("/a")
@app.get("/a/")
def slash(): ...


@app.get("/things")
def _list(): ...


@app.get("/a-b")
@app.get("/a_b")
def dash(): ...


@app.get("/", response_class=PlainTextResponse, operation_id="client")
def root(): ...


@app.get("/größe/{n}")
def größe(n: int): ...


@app.get("/odata/$metadata/items({id}).{ext}", operation_id="2 OData: items")
def odata(id: int, ext: str): ...


@app.delete("/things/{id}")
def remove(id: int): ...


@app.webhooks.post("created")
def created(body: dict): ...


router = APIRouter(tags=["Macro"])


@router.get("/{country}/{section}", operation_id="macro", openapi_extra={"x-sugra-macro-keys": [
    {"key": "us/cpi", "title": "Consumer prices", "freq": "monthly"}, {"key": "cpi"}, "us/gdp",
]})
def macro(country: str, section: str): ...


app.include_router(router, prefix="/v1/macro")
app.include_router(router, prefix="/v2/macro")
