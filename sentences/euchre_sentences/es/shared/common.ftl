save = Guardar
save-csv = Descargar hoja de cálculo (CSV)
save-workbook = Guardar como libro de Excel
no-answer = El servidor aún no responde. Seguimos intentándolo…
input-cut-short = Solo caben { $limit } caracteres, así que se recortó el final.
session-lost = Se perdió la conexión. Inténtalo de nuevo.
session-closed = Se cerró el repaso.

share-link = Enlace
share-copy = Copiar enlace
share-button = Compartir
share-qr-code = Código QR
share-qr-picture = Código QR del enlace
share-copied =
    { $what ->
        [text] Texto copiado
       *[link] Enlace copiado
    }
share-selected =
    { $what ->
        [text] El texto está seleccionado. Cópialo desde ahí.
       *[link] El enlace está seleccionado. Cópialo desde ahí.
    }
share-local-only = Este enlace solo funciona en este dispositivo. Para los teléfonos de tu wifi, inicia el servidor con <code>euchre serve --lan</code>; para amigos de cualquier parte, con <code>--share</code>.
