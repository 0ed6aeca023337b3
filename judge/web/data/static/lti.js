"use strict";

document.querySelector("[data-sends-itself]")?.submit();

// The message holds no secret, and the platform's origin is not known.
for (const marker of document.querySelectorAll("[data-tells-platform]")) {
  (window.opener ?? window.parent).postMessage({ subject: marker.dataset.tellsPlatform }, "*");
}

// A platform may answer each login only once.
for (const link of document.querySelectorAll("[data-opens-once]")) {
  link.addEventListener("click", () => setTimeout(() => {
    link.parentElement.hidden = true;
    document.getElementById("opened").hidden = false;
  }));
}
