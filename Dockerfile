FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/euchre \
    && /opt/euchre/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/euchre /opt/euchre
RUN useradd --create-home --uid 10001 euchre
USER 10001
ENV PATH=/opt/euchre/bin:$PATH EUCHRE_HOST="*" EUCHRE_LOG_JSON=true
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=3s --start-period=15s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.getenv('EUCHRE_PORT', 8000))"]
CMD ["euchre", "serve"]
