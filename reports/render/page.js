"use strict";
for (const figure of document.querySelectorAll("figure[data-name]")) {
  const button = document.createElement("button");
  button.textContent = "Save SVG";
  button.setAttribute("aria-label", `Save ${figure.dataset.name} as SVG`);
  button.addEventListener("click", () => {
    const markup = new XMLSerializer().serializeToString(figure.querySelector("svg"));
    const link = document.createElement("a");
    link.href = "data:image/svg+xml;charset=utf-8," + encodeURIComponent(markup);
    link.download = figure.dataset.name + ".svg";
    link.click();
  });
  figure.querySelector("figcaption").append(button);
}
