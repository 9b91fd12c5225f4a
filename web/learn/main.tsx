import "../charts/theme/tokens.css";
import "../charts/charts.css";
import "../ui/base.css";
import "../ui/controls.css";
import "./course/course.css";
import "./parts/parts.css";
import { render } from "preact";
import { keepOffline } from "../ui/offline.ts";
import { followPreferences } from "../ui/remembered.ts";
import { Course } from "./course/Course.tsx";

followPreferences();
keepOffline("../");

// In a browser that is too old, a message has taken its place.
const place = document.getElementById("course");
if (place) render(<Course />, place);
