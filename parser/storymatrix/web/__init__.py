"""The page and the HTTP API."""

__all__ = ["serve"]


def serve(host: str = "127.0.0.1", port: int = 8000, workers: int = 1) -> None:
    """Serve the page at `/` and the API, until interrupted."""
    import uvicorn

    from storymatrix.web.connections import Punctual

    uvicorn.run("storymatrix.web.app:app", host=host, port=port, workers=workers, access_log=False, http=Punctual)
