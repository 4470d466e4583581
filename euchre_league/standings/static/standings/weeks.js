// Opens the sheet by week at its latest night.
const sheet = document.querySelector(".weeks");
if (sheet) sheet.scrollLeft = sheet.scrollWidth;
