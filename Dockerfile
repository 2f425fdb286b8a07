FROM node:26-trixie-slim AS build
WORKDIR /kermes
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
# For `kermes backup` and `kermes restore`. It serves PostgreSQL up to 17.
# hadolint ignore=DL3008
RUN apt-get update \
  && apt-get install -y --no-install-recommends postgresql-client \
  && rm -rf /var/lib/apt/lists/* \
  && ln -s /kermes/bin/kermes.js /usr/local/bin/kermes
WORKDIR /kermes
COPY --from=build /kermes/package.json ./
COPY --from=build /kermes/node_modules node_modules
COPY --from=build /kermes/bin bin
COPY --from=build /kermes/dist/src dist/src
COPY --from=build /kermes/dist/migrations dist/migrations
COPY --from=build /kermes/dist/web dist/web
USER node
ENV NODE_ENV=production HOST=0.0.0.0
EXPOSE 4000
ENTRYPOINT ["kermes"]
CMD ["serve"]
