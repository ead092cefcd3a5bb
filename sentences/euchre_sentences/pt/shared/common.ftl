save = Salvar
save-csv = Baixar como planilha (CSV)
save-workbook = Salvar para o Excel
no-answer = O servidor não respondeu. Ainda tentando…
input-cut-short = Só cabem { $limit } caracteres, então o final foi cortado.
session-lost = A conexão caiu. Tente de novo.
session-closed = A revisão foi fechada.

share-link = Link
share-copy = Copiar link
share-button = Enviar
share-qr-code = Código QR
share-qr-picture = Código QR do link
share-copied =
    { $what ->
        [text] Texto copiado
       *[link] Link copiado
    }
share-selected =
    { $what ->
        [text] O texto está selecionado. É só copiar.
       *[link] O link está selecionado. É só copiar.
    }
share-local-only = Este link só funciona neste computador. Para celulares no seu Wi-Fi, inicie o servidor com <code>euchre serve --lan</code>; para amigos em qualquer lugar, com <code>--share</code>.
