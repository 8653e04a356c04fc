"""The HTTP route that reads a pasted list of names."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from sobremesa.tables.name_lists import NameList, read_names

router = APIRouter(tags=["names"])


class Pasted(BaseModel):
    """A list of people, as it was pasted."""

    text: str
    blanks: Annotated[bool, Field(description='Give a lone dash as `""`: no name.')] = False


@router.post("/api/names")
def find_names(pasted: Pasted) -> NameList:  # A plain function, so FastAPI runs it on a thread.
    """Find the people in a pasted list, and say what was left out. Nothing is stored."""
    return read_names(pasted.text, blanks=pasted.blanks)
