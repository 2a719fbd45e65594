"use strict";
// save hands the reader a file that the page has made.
const save = (name, type, text) => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
};

for (const figure of document.querySelectorAll("figure[data-name]")) {
  const button = document.createElement("button");
  button.textContent = "Save SVG";
  button.setAttribute("aria-label", `Save ${figure.dataset.file} as SVG`);
  button.addEventListener("click", () => {
    const markup = new XMLSerializer().serializeToString(figure.querySelector("svg"));
    save(figure.dataset.file + ".svg", "image/svg+xml", figure.dataset.frame.replace("<chart/>", () => markup));
  });
  figure.querySelector("figcaption").append(button);
}

// A table that is wider than the screen says on which side it has more.
for (const box of document.querySelectorAll(".scroll")) {
  const sign = document.createElement("p");
  sign.className = "note more-columns";
  const update = () => {
    const left = box.scrollLeft > 1, right = box.scrollLeft + box.clientWidth < box.scrollWidth - 1;
    sign.textContent = `${left ? "← " : ""}more columns${right ? " →" : ""}`;
    sign.hidden = !left && !right;
    box.classList.toggle("cut", right);
  };
  box.before(sign);
  box.addEventListener("scroll", update);
  new ResizeObserver(update).observe(box);
}
