"use strict";

// A click on a match brings its other side level with it.
document.addEventListener("click", (event) => {
  const clicked = event.target.closest(".side .match");
  if (!clicked || !getSelection().isCollapsed) {
    return;
  }
  const panes = clicked.closest(".panes");
  for (const run of panes.querySelectorAll(".match")) {
    run.classList.toggle("chosen", run.dataset.match === clicked.dataset.match);
  }
  const here = clicked.closest(".files");
  const there = [...panes.querySelectorAll(".files")].find((files) => files !== here);
  const depthIn = (files, run) => run.getBoundingClientRect().top - files.getBoundingClientRect().top;
  const place = [...here.querySelectorAll(".chosen")].indexOf(clicked);
  const partners = there.querySelectorAll(".chosen");
  if (partners.length > 0) {
    there.scrollTop += depthIn(there, partners[Math.min(place, partners.length - 1)]) - depthIn(here, clicked);
  }
});
