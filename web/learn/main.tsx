import "../charts/theme/tokens.css";
import "../charts/charts.css";
import "../app/styles/base.css";
import "./course/course.css";
import "./parts/parts.css";
import { render } from "preact";
import { keepOffline } from "../app/offline.ts";
import { followPreferences } from "../app/preferences.ts";
import { Course } from "./course/Course.tsx";

followPreferences();
keepOffline("../");
render(<Course />, document.getElementById("course") as HTMLElement);
