// For a browser that does not even know modules.
document.getElementById("progress").hidden = true;
document.getElementById("message").textContent = "This browser is too old for Wingmate.";
