"""Writes rows.parquet and spark.parquet, which parquet_test.go reads."""

import datetime as dt
import decimal

import pyarrow as pa
import pyarrow.parquet as pq

when = dt.datetime(2025, 3, 3, 11, 6, 40, 500000)
table = pa.table({
    "name": ["Zoë", None],
    "at": pa.array([when, None], pa.timestamp("ms", "UTC")),
    "day": [when.date(), None],
    "clock": [dt.time(9, 30), None],
    "score": [0.5, float("nan")],
    "n": [7, -1],
    "ok": [True, False],
    "price": [decimal.Decimal("-12.50"), None],
    "kind": pa.array(["a", "a"]).dictionary_encode(),
    "chat": [[[{"role": "user", "at": when}, {"role": "bot", "tags": ["x", None]}], []], []],
    "meta": pa.array([[("b", "2"), ("a", None)], None], pa.map_(pa.string(), pa.string())),
    "nothing": [None, None],
})
pq.write_table(table, "rows.parquet", row_group_size=1, store_schema=False, write_statistics=False)
pq.write_table(table.select(["at"]), "spark.parquet", use_deprecated_int96_timestamps=True, compression="zstd", store_schema=False)
