{% load static %}{% if module %}import "{% static 'games/app/keeping.js' %}";
import "{% static 'games/app/courier.js' %}";
{% else %}importScripts("{% static 'games/app/keeping.js' %}");
{% endif %}self.release = {
  name: "{{ release }}",
  offline: "{% url 'games:offline' %}",
  files: [{% for file in files %}"{{ file }}", {% endfor %}],
};
