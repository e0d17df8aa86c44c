"""Parameters and bodies in the many ways that FastAPI lets them be written."""
import datetime as dt
import enum
import ipaddress
import uuid
from decimal import Decimal
from typing import Annotated, Any, Generic, Literal, TypeVar

from fastapi import Body, Cookie, Depends, FastAPI, File, Form, Header, Path, Query, Request, Security, UploadFile
from fastapi.security import APIKeyHeader
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, Json, RootModel

app = FastAPI(dependencies=[Security(APIKeyHeader(name="x-api-key"))])
T = TypeVar("T")


class Unit(str, enum.Enum):
    """A unit of length."""
    m = "m"
    ft = "ft"


class Level(enum.IntEnum):
    low = 1
    high = 2


@app.get("/stray")
def stray(
    tags: list[str] = Query([], max_items=5, min_items=1),
    size: int | float = Query(0, ge=0),
    day: dt.date | None = Query(None, ge=dt.date(2020, 1, 1)),
    price: Decimal = Query(Decimal("1.5"), gt=0, decimal_places=2),
    code: str = Query("a", json_schema_extra={"widget": {"$ref": "nowhere"}, "required": True, "deprecated": "soon"}),
    shown: int = Query(1, examples={"one": {"value": 1}}),
    named: str = Query("b", openapi_examples={"bee": {"value": "b"}}, deprecated=True, regex=r"^\w+$"),
    hidden: str = Query("c", include_in_schema=False),
): ...


@app.get("/types/{id}/{rest:path}")
def types(
    id: uuid.UUID,
    rest: str,
    unit: Unit = Unit.m,
    units: Annotated[set[Unit] | None, Query()] = None,
    level: Level | None = None,
    mode: Literal["a", 1, None] = None,
    only: Literal["x"] = "x",
    at: dt.datetime | None = None,
    span: dt.timedelta = dt.timedelta(days=1),
    host: ipaddress.IPv4Address | ipaddress.IPv6Address | None = None,
    link: HttpUrl | None = None,
    point: Annotated[tuple[float, float] | None, Query()] = None,
    where: Annotated[Json | None, Query()] = None,
    anything: Any = None,
): ...


class Page(BaseModel):
    model_config = ConfigDict(extra="forbid")
    limit: int = Field(10, gt=0, le=100)
    order: Literal["asc", "desc"] = "asc"


@app.get("/model")
def model(page: Annotated[Page, Query()], x_api_key: Annotated[str, Header()], trace: Annotated[str | None, Cookie()] = None): ...


def shared(limit: int = 5): ...


@app.get("/aliases", dependencies=[Depends(shared)])
def aliases(
    limit: int = 5,
    start_date: str = "",
    startDate: str = "",
    from_: str = Query("", alias="from"),
    above: int = Query(0, alias="price>"),
    below: int = Query(0, alias="price<"),
    ids: list[int] = Query([], alias="ids[]"),
    年: int = 0,
    月: int = 0,
): ...


@app.get("/undeclared/{name}")
def undeclared(request: Request): ...


class Cat(BaseModel):
    kind: Literal["cat"]


class Dog(BaseModel):
    kind: Literal["dog"]


class Tree(BaseModel):
    any_: list[str] = Field([], min_items=1, json_schema_extra={"min_items": 1})
    any: bool = False
    pet: Annotated[Cat | Dog, Field(discriminator="kind")] | None = None
    children: list["Tree"] = []
    counts: dict[Unit, int] = {}
    pair: tuple[int, str] = (1, "a")


class Box(BaseModel, Generic[T]):
    item: T


@app.post("/tree")
def tree(box: Box[Tree]): ...


@app.post("/list")
def many(names: RootModel[list[str]] = Body(media_type="application/vnd.api+json")): ...


@app.post("/embedded")
def embedded(a: Annotated[int, Body()], b: Annotated[Cat | None, Body()] = None): ...


@app.post("/pasted", openapi_extra={"requestBody": {"content": {"application/json": {"schema": Box[Cat].model_json_schema()}}}})
def pasted(): ...


@app.get("/slip")
def slip(symbols: list[str] | None = None): ...


# These cannot be served.
@app.get("/needs-body")
def needs_body(symbols: list[str]): ...


@app.post("/upload")
def upload(file: UploadFile = File()): ...


@app.post("/login")
def login(user: Annotated[str, Form()]): ...


@app.get("/tenant")
def tenant(x_tenant: Annotated[str, Header()]): ...


@app.get("/twice/{id}")
def twice(id: int, other: int = Query(0, alias="id")): ...


@app.get("/lost")
def lost(id: int = Path()): ...
