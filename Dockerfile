FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -r .next/cache

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/next.config.ts ./
COPY --from=build /app/.next .next
COPY --from=build /app/dist dist
COPY --from=build /app/public public
COPY --from=build /app/sql sql
COPY --from=build /app/scripts/the-bench.mjs scripts/
RUN install -d -o node -m 700 /data && ln -s /app/scripts/the-bench.mjs /usr/local/bin/the-bench

USER node
WORKDIR /data
ENV HOST=0.0.0.0 BENCH_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD node -e 'fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))'
ENTRYPOINT ["the-bench"]
