// A quick game takes this phone's time zone.

for (const field of document.querySelectorAll("input[name=time_zone]")) {
  field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone || "");
}
