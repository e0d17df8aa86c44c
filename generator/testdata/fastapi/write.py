"""Rewrites each app's document. Run it in this folder, with FastAPI and python-multipart installed."""
import importlib
import json

for name in ["inputs", "routes"]:
    with open(f"{name}.json", "w", encoding="utf-8") as file:
        print(json.dumps(importlib.import_module(name).app.openapi(), ensure_ascii=False, separators=(",", ":")), file=file)
