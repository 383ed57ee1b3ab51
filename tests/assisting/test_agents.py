"""The SDK's own client drives `storymatrix mcp`."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

from mcp import Client, StdioServerParameters
from tests.assisting.samples import QUESTION, SCRIPT, SURE

from storymatrix.assisting import agents
from storymatrix.cli import FormatName
from storymatrix.presenting import FORMATS
from storymatrix.reading.replies import guide


async def session():
    async with Client(StdioServerParameters(command=sys.executable, args=["-m", "storymatrix", "mcp"])) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content or result.content[0].text

        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert set(tools) == {"read", "solve", "export", "prompt"} and tools["solve"].output_schema
        assert (await client.read_resource("storymatrix://guide")).contents[0].text == guide()

        assert (await call("solve", text="3 -1\n1 2"))["value"] == "7/5"
        assert "SpeedEx" in (await call("read", text=SURE))["game"]
        assert (await call("export", text=SURE, format="nfg")).startswith("NFG 1 R")

        refused = await call("solve", text=QUESTION)
        assert (refused["answer"], refused["problems"][0]["code"]) == (None, "unread")
        assert QUESTION in await call("prompt", text=QUESTION)
        answer = await call("solve", text=QUESTION, script=SCRIPT)
        assert "145, 145" in answer["game"] and "restated" in answer["assumptions"][0]
        assert answer["parts"][0]["answered"] and len(str(answer)) < 2_000
        doubted = await call("solve", text=QUESTION, script=SCRIPT.replace("-30", "-40"))
        assert doubted["answer"] is None and "has 40" in doubted["problems"][0]["message"]

        failed = await client.call_tool("export", {"text": QUESTION, "format": "nfg"})
        assert failed.is_error and "gives no game" in failed.content[0].text
        assert (await client.call_tool("export", {"text": SURE, "format": "png"})).is_error


def test_an_agent_reads_solves_restates_and_exports():
    with ThreadPoolExecutor(1) as pool:  # the browser tests keep an event loop running in the main thread
        pool.submit(asyncio.run, session()).result(timeout=300)


def test_agents_and_the_command_line_offer_every_format():
    assert [*get_args(agents.Format)] == [name for name in FORMATS if name != "png"]
    assert [*FormatName] == [*FORMATS]
