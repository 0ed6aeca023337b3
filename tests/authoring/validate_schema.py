"""Prints each place where the YAML files given as arguments do not fit the schema."""
import json
import sys
from pathlib import Path

import jsonschema
import yaml


class Loader(yaml.SafeLoader):
    """Reads dates as text, as editors do."""


Loader.add_constructor("tag:yaml.org,2002:timestamp", Loader.construct_yaml_str)
for name in sys.argv[1:]:
    kind = "course" if Path(name).name == "course.yaml" else "problem"
    schema = json.loads((Path(__file__).resolve().parents[2] / f"judge/authoring/data/{kind}.schema.json").read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    for error in jsonschema.Draft7Validator(schema).iter_errors(yaml.load(Path(name).read_text(), Loader)):
        print(name, list(error.path), error.message)
