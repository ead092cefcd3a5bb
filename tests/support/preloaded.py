"""Does once, in the process that servers are forked from, what each would do as it starts."""

import gc

import euchre_server.cli.serve  # noqa: F401
from euchre_sentences import Sentence
from euchre_sentences.languages import language_for
from euchre_server.app import MACHINES, STATIC
from euchre_server.formats.records import RecordCodec
from euchre_server.gateway.site import read_files

RecordCodec(MACHINES)
language_for([])
str(Sentence("page-description"))
read_files(STATIC)
gc.freeze()  # A collection in a fork would otherwise copy every shared page.
