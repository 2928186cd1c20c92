// Finding and making elements. Text is only ever set as text.

function byId(id) {
  return document.getElementById(id);
}

function htmlElement(name, attributes, ...children) {
  return filled(document.createElement(name), attributes, children);
}

function svgElement(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  return filled(element, attributes, children);
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Plays an animation of page.css once, from its start, even if it is already running. */
function animate(element, name) {
  delete element.dataset.animation;
  element.getBoundingClientRect(); // makes the browser notice that the last one is over
  element.dataset.animation = name;
}
