import { Report } from "./generated/weather_msgs/msg/Report.ts";

// This file is bundled into build/, where cmake-js puts the addon.
const addon: { addGust(payload: Uint8Array, speed: number): Uint8Array } = require("./Release/weather.node");

const report = Report.create({
  stamp: { sec: 1700000000, nanosec: 500000000 },
  station: "roof",
  celsius: 21.5,
  gusts: Float32Array.of(3.5),
});
const updated = Report.decode(addon.addGust(Report.encode(report), 7.25));

console.log(JSON.stringify(Report.toJson(updated)));
