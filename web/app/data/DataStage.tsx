import { t } from "../../locale/index.ts";
import { source } from "../compute/source.ts";
import { Curves, SensorRadar } from "./Curves.tsx";
import { DataSheet } from "./DataSheet.tsx";
import { Extraction } from "./Extraction.tsx";
import { Filters } from "./Filters.tsx";
import { Columns, Preview } from "./Preview.tsx";
import { Reading } from "./Reading.tsx";
import { RecordingList } from "./RecordingList.tsx";
import { Roles } from "./Roles.tsx";

export function DataStage() {
  const { table, tables, recordings, samples, kind } = source.value ?? {};
  return (
    <>
      {recordings && (
        <div class="cards">
          <Curves recordings={recordings} samples={samples} />
          <Extraction recordings={recordings} />
        </div>
      )}
      <div class="cards thirds">
        <Reading />
        {table && <Roles table={table} />}
        {table && <Filters table={table} />}
      </div>
      {recordings && (
        <div class="cards">
          <RecordingList recordings={recordings} />
          {samples?.data.labels && recordings.sensors.length > 2 && (
            <SensorRadar recordings={recordings} samples={samples} />
          )}
          {samples && <DataSheet title={t("Extracted features", "提取的特征")} samples={samples} data={samples.data} />}
        </div>
      )}
      {tables && <Preview tables={tables} />}
      {table && kind === "table" && <Columns table={table} />}
    </>
  );
}
