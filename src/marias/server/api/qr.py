"""Links as QR codes, drawn off the event loop."""

import asyncio
import io
from typing import Any

import segno
from fastapi import Response

from marias.server.api.shapes import TransferOffer

PICTURE: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": {"image/svg+xml": {}}}}}
"""The options of a route that answers with `picture`."""


async def picture(url: str) -> Response:
    drawn = io.BytesIO()
    await asyncio.to_thread(lambda: segno.make_qr(url).save(drawn, "svg", light="#fff", omitsize=True))
    return Response(drawn.getvalue(), media_type="image/svg+xml")


async def offer(code: str, url: str, seconds: int) -> TransferOffer:
    """Put the code in the URL's fragment, which is not sent, so that no server or proxy logs it."""
    qr = await asyncio.to_thread(lambda: segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True))
    return TransferOffer(code=code, url=url, qr=qr, seconds=seconds)
