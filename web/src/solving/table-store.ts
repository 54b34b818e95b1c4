// Tables in IndexedDB. They are a cache: the core checks each against its checksum.

import type { TableStore } from "@core/engine-types";
import { database } from "../state/database";

export const browserTables = database("cubist", "tables") as TableStore;
